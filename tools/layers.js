// The page's layers, which `make lint-js` checks with dependency-cruiser.

/** The folders of static/js, from the top down. Each imports only from the rows below its own. */
const LAYERS = [
  ["shell"],
  ["screens", "element"],
  ["exercise"],
  ["ui"],
  ["session"],
  ["storage", "record", "offline"],
  ["game"],
  ["backend", "board"],
];

/** Files directly in static/js that start a bundle. The other files there are below all layers. */
const ENTRY_POINTS = "^static/js/(main|early)\\.js$";

/** @param {string[]} names */
const folders = (names) => `^static/js/(${names.join("|")})/`;

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: folders([folder]) },
    to: { path: folders(LAYERS.slice(0, index + 1).flat()), pathNot: folders([folder]) },
  })),
);

export default {
  forbidden: [
    ...layerRules,
    {
      name: "screens-do-not-import-each-other",
      from: { path: "^static/js/screens/([^/]+)/" },
      to: { path: "^static/js/screens/", pathNot: "^static/js/screens/$1/" },
    },
    {
      name: "shared-files-import-no-layer",
      from: { path: "^static/js/[^/]+$", pathNot: ENTRY_POINTS },
      to: { path: "^static/js/[^/]+/" },
    },
    {
      name: "only-entry-points-import-each-other",
      from: { pathNot: ENTRY_POINTS },
      to: { path: ENTRY_POINTS },
    },
    {
      name: "every-folder-has-a-layer",
      from: {},
      to: { path: "^static/js/[^/]+/", pathNot: folders(LAYERS.flat()) },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" } },
};
