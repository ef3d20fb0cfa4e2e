// The service's messages also advise programmers. The screen leaves that advice out.

const ASIDE = / \([^()]*(`|COLLOCANT_)[^()]*\)/g;
const TECHNICAL = /`|COLLOCANT_/;
const BETWEEN_SENTENCES = /(?<=[.?]) (?=\P{Ll})/u;

/** A sentence keeps the clauses before its first parameter, command or setting. */
function plainPart(sentence) {
  if (!TECHNICAL.test(sentence)) return sentence;
  const [lead] = sentence.split(TECHNICAL);
  return lead.match(/^(.+)[;:] /)?.[1].concat(".");
}

export function plain(message) {
  const text = message.replace(ASIDE, "");
  return text.split(BETWEEN_SENTENCES).map(plainPart).filter(Boolean).join(" ") || text.replaceAll("`", "");
}
