/// <reference path="./bundler.d.ts" />
import { script, scriptHash, style, styleHash } from "virtual:view-bundle";

/** Nothing may be fetched, and nothing runs but the page's own script. */
const POLICY = `default-src 'none'; script-src '${scriptHash}'; style-src '${styleHash}'; base-uri 'none'; form-action 'none'`;

/** The HTML around the data, which is JSON. No other text of the repository is ever written as markup. */
export const PAGE = {
  opening: "<!doctype html><!-- project-map view -->",
  beforeData: `
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>project-map</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript. It loads nothing from the network.</noscript>
<script type="application/json" id="data">`,
  afterData: `</script>
<script>${script}</script>
</html>
`,
};
