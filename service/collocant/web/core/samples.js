// What to offer someone who has typed nothing yet.

import { languages } from "./catalogue.js";

const NOT_LOADED = { nouns: [], phrase: "", rivals: [] };

export const samplesIn = (lang) => languages.data?.languages.find((it) => it.code === lang)?.samples ?? NOT_LOADED;
