/** The words that head a word list's columns. */
import { headingReader } from './match.js';

export const WORD_HEADINGS = {
  word: `word, words, term, terms, front, question, questions, vocab, vocabulary, phrase, expression,
    source, noun, verb, adjective, infinitive, headword, lemma, character, kanji, hanzi, simplified,
    column 1, wort, wörter, vokabel, vokabeln, begriff, vorderseite, frage, nomen, substantiv,
    fremdsprache, слово, слова, термин, термін, вопрос, 单词, 單詞, 單字, 词语, 汉字, 正面, 単語, 漢字, 用語,
    단어, كلمة, الكلمة, mot, mots, terme, vocabulaire, palabra, palabras, término, vocabulario, parola,
    termine, palavra, palavras, termo, woord, kata, kosakata, istilah, perkataan, słowo, słówko, kelime`,
  meaning: `meaning, meanings, definition, definitions, translation, translations, back, answer,
    answers, target, gloss, column 2, bedeutung, übersetzung, rückseite, antwort, значение, перевод,
    переклад, значення, определение, ответ, 意思, 释义, 釋義, 翻译, 翻譯, 背面, 意味, 訳, 翻訳, 和訳, 뜻, 의미,
    معنى, المعنى, ترجمة, الترجمة, sens, signification, traduction, significado, traducción, definición,
    traduzione, significato, tradução, definição, vertaling, betekenis, arti, artinya, makna, maksud,
    terjemahan, tłumaczenie, znaczenie, anlam, anlamı, çeviri`,
  /** Columns that say something about a word, and are neither side of its card. */
  aside: `id, no, nr, num, number, index, rank, serial, frequency, count, level, unit, lesson, chapter,
    page, book, week, category, topic, theme, tag, tags, deck, status, type, class, pos, part, gender,
    article, plural, singular, reading, kana, hiragana, furigana, romaji, pinyin, traditional,
    pronunciation, phonetic, phonetics, ipa, transcription, transliteration, romanization, example,
    examples, sentence, note, notes, comment, hint, picture, image, audio, sound, recording, nummer,
    lektion, kapitel, seite, thema, kategorie, wortart, genus, artikel, aussprache, lautschrift,
    beispiel, beispielsatz, notiz, genre, exemple, prononciation, artículo, género, ejemplo,
    pronunciación, exemplo, pronúncia, artigo, esempio, articolo, voorbeeld, lidwoord, contoh, nomor,
    pelafalan, przykład, örnek, номер, тема, урок, артикль, транскрипция, произношение, пример, приклад,
    序号, 拼音, 音标, 词性, 例句, 読み, 読み方, 番号, 品詞, 例文, 예문, رقم, مثال, النطق`,
  /** As in `in English`. */
  filler: 'in, auf, en, em, the, of, text, language, bahasa, dalam, на, язык',
};

export const wordHeading = headingReader(WORD_HEADINGS);
