/** A script, built and given as a string by tools/bundle.js. */
declare module "*.js?text" {
  const text: string;
  export default text;
}
