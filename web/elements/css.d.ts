// The build makes a Lit style sheet of each CSS file that a script imports.
declare module '*.css' {
  const styles: import('lit').CSSResult;
  export default styles;
}
