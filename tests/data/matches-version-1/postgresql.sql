CREATE TABLE public.foxgeese_counter (
    stamp bigint NOT NULL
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
    active_at double precision NOT NULL,
    stamp bigint NOT NULL
);
CREATE TABLE public.foxgeese_presence (
    match_id text NOT NULL,
    side text NOT NULL,
    until double precision NOT NULL
);
INSERT INTO public.foxgeese_counter VALUES (30);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_creations VALUES ('12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798761600);
INSERT INTO public.foxgeese_format VALUES ('1');
INSERT INTO public.foxgeese_matches VALUES ('f5b165224a58b791df6af1d8', 1, 'geese=15,diagonals', '3/3/7/G2F2G/GGGGGGG/GGG/GGG g 0', '', '3/3/7/G2F2G/GGGGGGG/GGG/GGG g 0', 'sample-secret-1', NULL, 'e29ffd2bf2320912d1e6b68e374f6a9d9c7dc03c4511f8c9f0b9504b2f520469', NULL, NULL, NULL, NULL, 0, 0, NULL, 1798761600, 3);
INSERT INTO public.foxgeese_matches VALUES ('303e61cdc4bb86c3d1c42710', 7, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'c3-c4 d4xb4 g3-g4', '3/3/7/1F4G/GG1GGG1/GGG/GGG f 0', 'sample-secret-3', 'f180c2f05c72a491ac736a3889627fd5eadc4318beda8605812769cdc3c9f271', 'ab32e0046ff2420283de174389cd35a9cbef2c1833fe9099839c797a5d12252a', NULL, NULL, 'undo', 'geese', 1, 1, NULL, 1798761600, 12);
INSERT INTO public.foxgeese_matches VALUES ('1bcccea696762e6116c6e9c9', 3, 'chains,min-geese=4', '3/3/3F3/3G3/GGG1GGG/GGG/G1G f 0', 'd5xd3', '3/3/7/7/GGGFGGG/GGG/G1G j 0', 'sample-secret-5', 'd5827eaad65d3d9515eb277df67bbb85ebe9ad977a30d5411526fced9c0523e4', '3e00b03b10876083dbaf230d9606afe8d7e93bd85d990f47847ab7d61663a996', NULL, NULL, NULL, NULL, 0, 0, NULL, 1798761600, 17);
INSERT INTO public.foxgeese_matches VALUES ('2d99bf358c2e0718822ce47c', 7, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'a3-a4', '3/3/7/G2F3/1GGGGGG/GGG/GGG f 0', 'sample-secret-8', 'bb92f196f1325089491645ad210e7892f730a3fa33ee16c30af5cd8831a15892', 'c9eda2f0a4adf07576837aa799b0a3a3e255cba485a4183f0fb2a8a4024eb1a0', NULL, 'agreement', NULL, NULL, 0, 0, '581a22b22de50472433d2e44', 1798761600, 26);
INSERT INTO public.foxgeese_matches VALUES ('fed8b6b8357e44cd3129903a', 2, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', '', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'sample-secret-11', '633ad819aeeebc7816f9f557062d12542abdef7d28e679f2b1b2f0bcc77ce61a', NULL, 'fox', 'resignation', NULL, NULL, 0, 0, NULL, 1798761600, 29);
INSERT INTO public.foxgeese_matches VALUES ('581a22b22de50472433d2e44', 1, 'classic', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', '', '3/3/7/3F3/GGGGGGG/GGG/GGG g 0', 'sample-secret-8', 'c9eda2f0a4adf07576837aa799b0a3a3e255cba485a4183f0fb2a8a4024eb1a0', 'bb92f196f1325089491645ad210e7892f730a3fa33ee16c30af5cd8831a15892', NULL, NULL, NULL, NULL, 0, 0, NULL, 1798761600, 30);
INSERT INTO public.foxgeese_presence VALUES ('f5b165224a58b791df6af1d8', 'fox', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('303e61cdc4bb86c3d1c42710', 'geese', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('303e61cdc4bb86c3d1c42710', 'fox', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('1bcccea696762e6116c6e9c9', 'geese', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('1bcccea696762e6116c6e9c9', 'fox', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('2d99bf358c2e0718822ce47c', 'geese', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('2d99bf358c2e0718822ce47c', 'fox', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('fed8b6b8357e44cd3129903a', 'geese', 1798761606);
INSERT INTO public.foxgeese_presence VALUES ('581a22b22de50472433d2e44', 'fox', 1798761606);
ALTER TABLE ONLY public.foxgeese_format
    ADD CONSTRAINT foxgeese_format_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.foxgeese_matches
    ADD CONSTRAINT foxgeese_matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foxgeese_presence
    ADD CONSTRAINT foxgeese_presence_pkey PRIMARY KEY (match_id, side);
CREATE INDEX ix_foxgeese_creations_address_digest ON public.foxgeese_creations USING btree (address_digest);
CREATE INDEX ix_foxgeese_creations_at ON public.foxgeese_creations USING btree (at);
CREATE INDEX ix_foxgeese_matches_active_at ON public.foxgeese_matches USING btree (active_at);
CREATE INDEX ix_foxgeese_matches_stamp ON public.foxgeese_matches USING btree (stamp);
