const KATAKANA_TO_HIRAGANA = -0x60;
/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const TYPED_AS: Record<string, string> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** What a search compares. Case, accents, the shape of quotes and dashes, and the choice of kana do not count. */
export const searchKey = (text: string): string =>
  text
    .replace(/[‘’‚ʼ`´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ßœæøłđıς]/g, (letter) => TYPED_AS[letter])
    .replace(/[ァ-ヶ]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
