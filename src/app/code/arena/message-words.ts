/** The words that people write around a link, and that tell such a line from a name. */
import { headingReader } from '../../../import/headings/match.js';

const wordsIn = headingReader({
  /** What else has a name. */
  thing: `link, links, url, program, programs, programme, code, game, bot, robot, strategy, entry,
    partner, friend, teammate, opponent, programm, spiel, partners, partnerin, enlace, programa, código,
    juego, compañero, pareja, lien, jeu, partenaire, binôme, jogo, parceiro, colega, tautan, kode,
    permainan, teman, ссылка, ссылки, программа, программы, код, игра, игры, бота, напарника, رابط,
    الرابط, برنامج, برنامجي, البرنامج, اللعبة, لعبتي`,
  talk: `hi, hello, hey, dear, sir, miss, thanks, thank, please, sorry, ok, okay, yes, here, this, that,
    it, is, are, the, my, mine, our, i'm, you, not, for, at, done, finished, look, try, new, final, good,
    luck, bye, regards, cheers, class, homework, due, arena, hallo, danke, bitte, hier, ist, mein, meine,
    meins, fertig, klasse, hausaufgabe, hola, gracias, aquí, este, está, mío, listo, clase, tarea,
    bonjour, salut, merci, voici, voilà, mon, est, fini, classe, devoir, olá, oi, obrigado, obrigada,
    meu, pronto, turma, halo, terima kasih, ini, saya, sudah, selesai, kelas, tugas, привет,
    здравствуйте, спасибо, вот, это, мой, моя, готово, класс, задание, مرحبا, شكرا, هذا, هذه, هنا, تفضل,
    الصف, الواجب`,
});
/** Chinese and Japanese have no spaces to find a word by. */
const UNSPACED_THING = /程序|链接|代码|游戏|搭档|プログラム|リンク|コード|ゲーム/;
const UNSPACED_TALK = /我|这是|你好|谢谢|老师|好了|作业|です|ます|ました|これ|宿題/;

/** Such a heading is over no pupil's own name, as "Name of your game" is not. */
export const namesThing = (heading: string): boolean =>
  UNSPACED_THING.test(heading) || wordsIn(heading).some(({ kind }) => kind === 'thing');

/** With capitals throughout, all its words have to be such, since My Tran is a pupil. */
export function isTalk(text: string): boolean {
  const words = wordsIn(text).filter((word) => !/\d/.test(word.text));
  const known = words.filter(({ kind }) => kind).length;
  const hasCapitals = text.split(' ').every((word) => /^[\p{Lu}\d]/u.test(word));
  if (UNSPACED_THING.test(text) || UNSPACED_TALK.test(text)) return true;
  return known > 0 && (!hasCapitals || known === words.length);
}
