/** The page's build turns a C++ file into its text. */
declare module '*.cpp' {
  const source: string;
  // biome-ignore lint/style/noDefaultExport: The bundler chooses this form.
  export default source;
}
