CREATE TABLE public.foxgeese_counter (
    stamp bigint NOT NULL,
    uptime double precision DEFAULT '0'::double precision NOT NULL,
    grace_until double precision DEFAULT '0'::double precision NOT NULL,
    written_at double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.foxgeese_creations (
    address_digest text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.foxgeese_format (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.foxgeese_matches (
    id text NOT NULL,
    revision integer NOT NULL,
    rules text NOT NULL,
    start text NOT NULL,
    moves text NOT NULL,
    "position" text NOT NULL,
    salt text NOT NULL,
    geese_digest text,
    fox_digest text,
    winner text,
    reason text,
    offer_kind text,
    offer_by text,
    geese_offers integer NOT NULL,
    fox_offers integer NOT NULL,
    next text,
    expires_at double precision NOT NULL,
    stamp bigint NOT NULL,
    idle_days integer DEFAULT 30 NOT NULL,
    clock_seconds integer,
    clock_increment integer,
    clock_geese_ms integer,
    clock_fox_ms integer,
    clock_running text,
    clock_deadline double precision
);
CREATE TABLE public.foxgeese_presence (
    match_id text NOT NULL,
    side text NOT NULL,
    until double precision NOT NULL
);
INSERT INTO public.foxgeese_counter VALUES (21, 161.45402550697327, 5, 1798599930.192013);
INSERT INTO public.foxgeese_creations VALUES ('12ca', 1798599929.5868444);
INSERT INTO public.foxgeese_creations VALUES ('12ca', 1798599929.6691954);
INSERT INTO public.foxgeese_creations VALUES ('12ca', 1798599929.924217);
INSERT INTO public.foxgeese_creations VALUES ('12ca', 1798599929.9461677);
INSERT INTO public.foxgeese_format VALUES ('2');
INSERT INTO public.foxgeese_matches VALUES ('1b6a0d25225c95f227b5c8be', 1, 'geese=15,diagonals', '3/3/7/G2F2G/GGGGGGG/GGG/GGG g 0', '', '3/3/7/G2F2G/GGGGGGG/GGG/GGG g 0', 'la6247EqPVGh92KOgzR9OVN_48zmGZJRt8sv1tm5NK0', NULL, '47324daae19830ce6461f5420da50dd8f77e18632abe00f391115f3c6789f073', NULL, NULL, NULL, NULL, 0, 0, NULL, 1801191929.5868444, 3, 30, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.foxgeese_matches VALUES ('c851a0ab6c91e2979576886e', 7, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'a3-a4 d4-d5', '3/3/3F3/G6/1GGGGGG/GGG/GGG g 1', 'E5izJ8oSeXWW41czYtla9r_ylfEd6uTKBcbpIGL9h3w', 'eebeb759b809e23b7f0285808a2d0d7fc3ddeb35625ff45e35e703795c778355', 'a0f3e340b2ce579a158d2249c7369716ca6f87688a7173fb414eb08c1e4c0d1d', 'fox', 'timeout', NULL, NULL, 0, 0, '98315b1649e0e2b52c7a6ea5', 1801191929.9143445, 12, 30, 10, 0, 0, 10000, NULL, NULL);
INSERT INTO public.foxgeese_matches VALUES ('98315b1649e0e2b52c7a6ea5', 1, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', '', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'E5izJ8oSeXWW41czYtla9r_ylfEd6uTKBcbpIGL9h3w', 'a0f3e340b2ce579a158d2249c7369716ca6f87688a7173fb414eb08c1e4c0d1d', 'eebeb759b809e23b7f0285808a2d0d7fc3ddeb35625ff45e35e703795c778355', NULL, NULL, NULL, NULL, 0, 0, NULL, 1801191929.924217, 21, 30, 10, 0, 10000, 10000, NULL, NULL);
INSERT INTO public.foxgeese_matches VALUES ('dfd41d6c33dd053b61fe0b32', 6, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'c3-c4 d4xb4 g3-g4', '3/3/7/1F4G/GG1GGG1/GGG/GGG f 0', 'ubDgR0rqSrpWQiazld0aBKi7Ef5uxf2Lg2olh2AKCa0', 'af68c3dac10d888093d4933c42ff59032b0adef7e66f021deeb73b6461c1b329', '44f4b8d4e444823f7167219ad3714c2cc50d144992fc680e9172c6252aaff934', NULL, NULL, 'undo', 'geese', 1, 0, NULL, 1801191930.150382, 20, 30, 300, 3, 262959, 199958, 'fox', 361.36940143823347);
INSERT INTO public.foxgeese_presence VALUES ('1b6a0d25225c95f227b5c8be', 'fox', 1798599935.6443415);
INSERT INTO public.foxgeese_presence VALUES ('c851a0ab6c91e2979576886e', 'geese', 1798599935.684641);
INSERT INTO public.foxgeese_presence VALUES ('c851a0ab6c91e2979576886e', 'fox', 1798599935.7370243);
INSERT INTO public.foxgeese_presence VALUES ('dfd41d6c33dd053b61fe0b32', 'geese', 1798599935.9649749);
INSERT INTO public.foxgeese_presence VALUES ('dfd41d6c33dd053b61fe0b32', 'fox', 1798599935.990575);
INSERT INTO public.foxgeese_presence VALUES ('98315b1649e0e2b52c7a6ea5', 'fox', 1798599936.1929657);
ALTER TABLE ONLY public.foxgeese_format
    ADD CONSTRAINT foxgeese_format_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public.foxgeese_matches
    ADD CONSTRAINT foxgeese_matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foxgeese_presence
    ADD CONSTRAINT foxgeese_presence_pkey PRIMARY KEY (match_id, side);
CREATE INDEX ix_foxgeese_creations_address_digest ON public.foxgeese_creations USING btree (address_digest);
CREATE INDEX ix_foxgeese_creations_at ON public.foxgeese_creations USING btree (at);
CREATE INDEX ix_foxgeese_matches_clock_deadline ON public.foxgeese_matches USING btree (clock_deadline);
CREATE INDEX ix_foxgeese_matches_expires_at ON public.foxgeese_matches USING btree (expires_at);
CREATE INDEX ix_foxgeese_matches_stamp ON public.foxgeese_matches USING btree (stamp);
