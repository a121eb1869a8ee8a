/** vite.config.js bundles it. */
declare module '*?script' {
  const text: string;
  export default text;
}
