// What tools/assemble.mjs puts above sw.js.

declare const RELEASE: string;
declare const FILES: string[];
