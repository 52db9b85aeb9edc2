import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { asOnePupil, CLASS_LISTS, readClassList } from '../../src/classroom/pupils/class-list.ts';
import { EXPORTS, PLAIN_EXPORTS } from './class-samples.js';

const PUPILS = ['Ann Lee', 'Bo Marsh', 'Cy Durr', 'Dee Okoro', 'Eli Voss'];
const PARTS = PUPILS.map((name) => name.split(' '));
const namesIn = (text, choices) => readClassList(text, choices).names;
const reasonsIn = (text) => readClassList(text).rows.map(({ leftOut }) => leftOut);

/** Each case is a text and its names, with a bar between them. */
function check(cases) {
  const read = cases.map(([text]) => [text, CLASS_LISTS.read(text, {}).names.join('|')]);
  assert.deepEqual(
    read.filter(([, names], n) => names !== cases[n][1]),
    [],
  );
}
const giving = (names, texts) => texts.map((text) => [text, names]);
const TWO = 'Ann Lee|Bo Marsh';
const THREE = `${TWO}|Cy Durr`;

describe('a class list', () => {
  for (const [system, write] of Object.entries(EXPORTS)) {
    it(`is read from ${system}`, () => {
      const forms = system in PLAIN_EXPORTS ? [true, false] : [true];
      check(
        forms.flatMap((isHeaded) =>
          [2, 3, 5].map((n) => [write(PARTS.slice(0, n), isHeaded), PUPILS.slice(0, n).join('|')]),
        ),
      );
    });
  }

  it('has its headings in any of our languages, and their neighbours', () => {
    const headings =
      `Name;Vorname|Apellidos;Nombre|Nom;Prénom|Nama belakang;Nama depan|Sobrenome;Nome
      |Фамилия;Имя|姓;名|الاسم الأخير;الاسم الأول|Cognome;Nome|Achternaam;Voornaam|Nazwisko;Imię|Soyadı;Adı
      |Прізвище;Ім’я|Nama keluarga;Nama pertama|성;이름|姓氏;名字|Nom de l'élève;Prénom de l'élève
      |Student Last Name;Student First Name|SURNAME;FORENAME(S)|Last;First`.split('|');
    check(headings.map((head) => [`${head.trim()}\nLee;Ann\nMarsh;Bo`, TWO]));
    const wholes =
      `Schüler*in|Alumno/a|Nome do aluno|Nama Siswa|ФИО ученика|学生姓名|児童氏名|اسم الطالب
      |Imię i nazwisko|Adı Soyadı|Nombre y apellidos|Nome e cognome|Names:|What is your name?`.split(
        '|',
      );
    check(wholes.map((head) => [`Nr;${head.trim()}\n1;Ann Lee\n2;Bo Marsh`, TWO]));
  });

  it('joins the parts of a name', () => {
    check([
      ['First name,Middle name,Last name\nAnn,Marie,Lee\nBo,,Marsh', 'Ann Marie Lee|Bo Marsh'],
      [
        'Nombre;Primer apellido;Segundo apellido\nJosé;Muñoz;Ruiz\nJosé;Peña;Gil',
        'José Muñoz Ruiz|José Peña Gil',
      ],
      ['Segundo apellido,Primer apellido,Nombre\nGil,Peña,José', 'José Peña Gil'],
      ['Apellido paterno,Apellido materno,Nombre(s)\nPeña,Gil,José Luis', 'José Luis Peña Gil'],
      ['Фамилия;Имя;Отчество\nИванов;Пётр;Ильич\nКим;Анна;', 'Пётр Ильич Иванов|Анна Ким'],
      ['Иванов;Пётр;Петрович\nКим;Анна;Ивановна', 'Пётр Петрович Иванов|Анна Ивановна Ким'],
      ['ФИО\nИванов Пётр Ильич\nКим Анна', 'Иванов Пётр Ильич|Ким Анна'],
      [
        'Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nBo;;Marsh',
        'Jan van der Berg|Bo Marsh',
      ],
      ['名,姓\n伟,王\n秀英,李', '王伟|李秀英'],
      ['王,伟\n李,秀英', '王伟|李秀英'],
      [
        '番号,セイ,メイ,姓,名\n1,ヤマダ,タロウ,山田,太郎\n2,サトウ,ハナ,佐藤,はな',
        '山田太郎|佐藤はな',
      ],
      [
        '氏名（ふりがな）,氏名,性別\nやまだ たろう,山田　太郎,男\nさとう はな,佐藤　花,女',
        '山田 太郎|佐藤 花',
      ],
      ['山田太郎,やまだたろう\n佐藤花子,さとうはなこ', '山田太郎|佐藤花子'],
      ['1,王伟,男,团员\n2,李娜,女,群众\n3,张敏,女,团员', '王伟|李娜|张敏'],
      ['王伟,哮喘\n李娜,近视', '王伟|李娜'],
      ['First name,Last name,Mark\nSukarno,,7\nAnn,Lee,8\nBo,Null,9', 'Sukarno|Ann Lee|Bo Null'],
      ['Name,First name\nAnn Lee,Ann\nBo Marsh,Bo', TWO],
      ['First name,Surname\nAnn,L\nBo,M', 'Ann L|Bo M'],
      ['Ann,M,Lee\nBo,,Marsh\nCy,,Durr', THREE],
    ]);
  });

  it('puts the given name first where the list shows which it is', () => {
    check([
      ...giving(TWO, [
        'Lee, Ann\nMarsh, Bo',
        'Name\nLee, Ann\nMarsh, Bo',
        '"Lee, Ann"\n"Marsh, Bo"',
        '1. Lee, Ann\n2. Marsh, Bo',
        'Ann LEE\nBo MARSH',
        'LEE;Ann\nMARSH;Bo',
        'Surname Forename\nLee Ann\nMarsh Bo',
        'Nom Prénom;Classe\nLee Ann;6B\nMarsh Bo;6B',
        'Last name, First name\nLee, Ann\nMarsh, Bo',
      ]),
      ['Lee, Ann', 'Ann Lee'],
      ['Ann Lee\nMarsh, Bo\nCy Durr', THREE],
      ['Muñoz Ruiz, José Luis\nPeña Gil, Inés', 'José Luis Muñoz Ruiz|Inés Peña Gil'],
      [
        "McDONALD Ann\nO'BRIEN Bo\nVAN DER BERG Cy Jan\nNG Dee\nSMITH-ÖZ Eli\nde LA TOUR Fay\nÇELİK Gül",
        "Ann McDonald|Bo O'Brien|Cy Jan Van Der Berg|Dee Ng|Eli Smith-Öz|Fay de La Tour|Gül Çelik",
      ],
      ['ANN LEE\nBO MARSH', 'ANN LEE|BO MARSH'],
      ['Surname Forename\nLEE ANN\nVAN DER BERG BO', 'ANN LEE|BO VAN DER BERG'],
      ['AJ Lee\nBo Marsh III\nCy D', 'AJ Lee|Bo Marsh III|Cy D'],
      ['Student,ID\n"King, Jr., Sam",1', 'Sam King Jr.'],
    ]);
  });

  it('prefers the name that a pupil goes by, row by row', () => {
    check(
      giving('Bob Ray|Ann Lee', [
        'First name,Last name,Preferred name\nRobert,Ray,Bob\nAnn,Lee,',
        'Legal name,Preferred name\nRobert Ray,Bob Ray\nAnn Lee,-',
        'Legal Name,Name\nRobert Fox,Bob Ray\nAnn Lee,',
        'Student,Nickname\n"Ray, Robert",Bob\n"Lee, Ann",',
        'Nachname;Vorname;Rufname\nRay;Robert James;Bob\nLee;Ann;Ann',
        'Legal Forename,Legal Surname,Preferred Surname,Preferred Forename\nRobert,Fox,Ray,Bob\nAnn,Lee,,',
      ]),
    );
  });

  it('takes no other column for a name, though pupils may share one', () => {
    check([
      ...giving(THREE, [
        'Ann Lee\tann@example.org\tStudent\nMary Hall\tm@example.org\tTeacher\nBo Marsh\tbo@example.org\tStudent\nCy Durr\tcy@example.org\tStudent',
        'Ann Lee\tStudent\nBo Marsh\tStudent\nCy Durr\tStudent\nMary Hall\tTeacher',
        'Red,Ann,Lee\nRed,Bo,Marsh\nRed,Cy,Durr',
        'Female,Ann Lee\nMale,Bo Marsh\nMale,Cy Durr',
        'alee,Ann Lee\nbmarsh,Bo Marsh\ncdurr,Cy Durr',
        'Ann Lee,Asthma\nBo Marsh,Dyslexia\nCy Durr,Eczema',
        'Ann,Lee,Asthma\nBo,Marsh,Dyslexia\nCy,Durr,Eczema',
        'Ann Lee\tPat Lee\nBo Marsh\tKim Marsh\nCy Durr\tJo Durr',
        'Ann Lee, front row\nBo Marsh\nCy Durr, Asthma',
        'Ann Lee - asthma\nBo Marsh\nCy Durr',
        'Ann Lee: asthma\nBo Marsh: glasses\nCy Durr',
        'Ann Lee    F   asthma\nBo Marsh   M\nCy Durr    M',
        'Ann Lee ann@example.org\nBo Marsh <bo@example.org>\nCy Durr 01/03/2014 asthma',
        'Ann Lee,absent\nBo Marsh,7\nCy Durr,8',
        'Ann Lee, 7B, Asthma\nBo Marsh, 7B, Eczema\nCy Durr, 7B, Dyslexia',
        'Name,Referred by\nAnn Lee,Teacher\nBo Marsh,Parent\nCy Durr,',
        'Name,Mark\nMax points,10\nAnn Lee,7\nBo Marsh,8\nCy Durr,9\nTotal,24\nMax,9',
        '1,Ann Lee,7B,Middle\n2,Bo Marsh,7B,Top\n3,Cy Durr,7B,Top',
        'Parent name,Oppilas\nPat Lee,Ann Lee\nKim Marsh,Bo Marsh\nJo Durr,Cy Durr',
        'Name,,Class\nAnn,Lee,7\nBo,Marsh,7\nCy,Durr,7',
        'Ann, Lee, 7\nBo, Marsh, 8\nCy, Durr, 9',
        'Locker name,Name\nOak Row,Ann Lee\nElm Row,Bo Marsh\nAsh Row,Cy Durr',
        'First name,Last name,Notes\nAnn,Lee,front row; glasses\nBo,Marsh,\nCy,Durr,',
      ]),
      ['Ann,Lee\nBo,Lee', 'Ann Lee|Bo Lee'],
      ['Ann,Female\nBo,Male', 'Ann|Bo'],
      [
        'Muhammad,Ali\nMuhammad,Khan\nMuhammad,Shah\nAnn,Shah',
        'Muhammad Ali|Muhammad Khan|Muhammad Shah|Ann Shah',
      ],
      [
        'First name,Surname\nMuhammad,Ali\nMuhammad,Khan\nMuhammad,Shah',
        'Muhammad Ali|Muhammad Khan|Muhammad Shah',
      ],
      ['Name,Email\nSam Lee,a@example.org\nSam Lee,b@example.org', 'Sam Lee|Sam Lee'],
      ['Name,Class\nSam Lee,7B\nSam Lee,7B', 'Sam Lee|Sam Lee'],
    ]);
  });

  it('takes no pupil for a heading or a title', () => {
    const lists = [
      'Mark Page|Ann Lee',
      'Points|Ann|Bo|Name',
      'Pupil 1|Pupil 2|Pupil 3',
      'Sam 1|Sam 2|Ann|Bo|Cy',
      'Guru Pai|Ann Lee|Ana Kind',
      'Mai|Ali|Nur|Page',
    ];
    check([
      ...lists.map((names) => [names.replaceAll('|', '\n'), names]),
      ['Ann,Last\nBo,Child\nCy,Durr', 'Ann Last|Bo Child|Cy Durr'],
      ['Ann,House\nBo,Marsh\nCy,Durr', 'Ann House|Bo Marsh|Cy Durr'],
    ]);
  });

  it('may be typed on one line, or copied from an e-mail or a chat', () => {
    check([
      ...giving(THREE, [
        'Ann Lee, Bo Marsh, Cy Durr',
        'Ann Lee,Bo Marsh,Cy Durr',
        'Ann Lee; Bo Marsh; Cy Durr;',
        'Ann Lee, Bo Marsh and Cy Durr.',
        'Ann Lee, Bo Marsh, and Cy Durr',
        'Ann Lee, Bo Marsh y Cy Durr',
        'Class 7B: Ann Lee, Bo Marsh & Cy Durr',
        'Class 7B\nAnn Lee, Bo Marsh, Cy Durr',
        'Lee, Ann; Marsh, Bo; Durr, Cy',
        'Ann Lee, Bo Marsh,\nCy Durr',
        'Ann Lee,\nBo Marsh,\nCy Durr',
        'Ann Lee\tBo Marsh\tCy Durr',
        'To: Ann Lee <ann@example.org>; Marsh, Bo <bo@example.org>; Cy Durr <cy@example.org>',
        '"Lee, Ann" <ann@example.org>, Bo Marsh <bo@example.org>,\n"Cy Durr" <cy@example.org>',
        '1. Ann Lee, 2. Bo Marsh, 3. Cy Durr',
        'My pupils\n1. Ann Lee\n2. Bo Marsh\n3) Cy Durr',
        '1 Ann Lee\n2 Bo Marsh\n3 Cy Durr',
        '1.\tAnn Lee\n2.\tBo Marsh\n3.\tCy Durr',
        '## Reading circle\n- Ann Lee\n- **Bo Marsh**\n- Cy Durr',
        'Year 7 Maths\nAnn Lee\nBo Marsh\nCy Durr\n3 pupils',
        'Teachers\nMary Hall\nJo Fox\nStudents\nAnn Lee\nBo Marsh\nCy Durr',
        'Here you are:\n```\nAnn Lee\nBo Marsh\nCy Durr\n```\nAnything else?',
        '```text\nAnn Lee, Bo Marsh, Cy Durr\n```',
        '| Oppilas | Ryhmä |\n|---|---|\n| Ann Lee | a |\n| Bo Marsh | b |\n| Cy Durr | b |',
        '| # | Last name | First name |\n|--:|---|---|\n| 1 | Lee | Ann |\n| 2 | Marsh | Bo |\n| 3 | Durr | Cy |',
        'Class,7B\nStudents,3\n\nFirst name,Last name\nAnn,Lee\nBo,Marsh\nCy,Durr',
        'Teacher:,Mary Hall\nClass name:,Oak\n\nName\nAnn Lee\nBo Marsh\nCy Durr',
      ]),
      ['Ann Lee, Bo Marsh', TWO],
      ['ann, bo, cy', 'ann|bo|cy'],
      ['Sam 1, Sam 2, Bo', 'Sam 1|Sam 2|Bo'],
      ['Ann and Bo', 'Ann|Bo'],
      ['王伟、李娜和张敏', '王伟|李娜|张敏'],
      ['أحمد علي، سارة حسن، عمر خالد', 'أحمد علي|سارة حسن|عمر خالد'],
      ['Ann Lee, José Ortega y Gasset', 'Ann Lee|José Ortega y Gasset'],
      ['Ann,Lee,ann@example.org,Asthma', 'Ann Lee'],
      ['Ann Lee, front row, glasses', 'Ann Lee'],
    ]);
  });

  it('stores no parent, teacher or note', () => {
    const roster = (...rows) =>
      `sourcedId,enabledUser,role,givenName,familyName\n${rows.join('\n')}`;
    check([
      ...giving(THREE, [
        'No,Nama,NIPD,JK,NISN,Data Ayah,,Data Ibu,\n,,,,,Nama,Pekerjaan,Nama,Pekerjaan\n1,Ann Lee,11,P,21,Pat Lee,Petani,Jo Lee,Guru\n2,Bo Marsh,12,L,22,Kim Marsh,Buruh,Al Marsh,Guru\n3,Cy Durr,13,L,23,Ed Durr,Buruh,Di Durr,Guru',
        'Name,Mother,\n,Name,Phone\nAnn Lee,Pat Lee,1\nBo Marsh,Kim Marsh,2\nCy Durr,Jo Durr,3',
        'Pupil,,Parent,\nFirst name,Surname,First name,Surname\nAnn,Lee,Pat,Lee\nBo,Marsh,Kim,Marsh\nCy,Durr,Jo,Durr',
        roster(
          'a,true,student,Ann,Lee',
          'b,true,guardian,Pat,Lee',
          'c,true,student,Bo,Marsh',
          'd,true,parent,Kim,Marsh',
          'e,true,relative,Jo,Durr',
          'f,true,student,Cy,Durr',
          'g,true,aide,Al,Fox',
        ),
        'Name,Lives with\nAnn Lee,Mother\nBo Marsh,none\nCy Durr,Father',
        'Ann Lee\nBo Marsh: in foster care\nCy Durr',
        'Name,Phone,Name,Phone\nAnn Lee,1,Pat Lee,2\nBo Marsh,3,Kim Marsh,4\nCy Durr,5,Jo Fox,6',
        'Ann Lee: in foster care\nBo Marsh\nCy Durr',
        'Reading Circle: Autumn\nAnn Lee\nBo Marsh\nCy Durr\nTeacher: Mary Hall',
        'Ann Lee +44 7700 900123\nBo Marsh\nCy Durr',
        'Class 7B\nMrs Smith\n\nAnn Lee\nBo Marsh\nCy Durr',
        'Group 1\nAnn Lee\n\nBo Marsh\nCy Durr',
        'Ann Lee\nBo Marsh\nCy Durr\nMr. Fox',
        'Name,Email,Name\nAnn Lee,a@example.org,Pat Lee\nBo Marsh,b@example.org,Kim Marsh\nCy Durr,c@example.org,Jo Durr',
      ]),
      ['Ann Lee\nMark Page: asthma\nCy Durr', 'Ann Lee|Mark Page|Cy Durr'],
      ['Fay Wong 01/02/2014 07700900123', 'Fay Wong'],
      ['اسم الطالب,اسم الأب\nعمر حسن,خالد حسن\nسارة علي,أحمد علي', 'عمر حسن|سارة علي'],
    ]);
  });

  it('has every part of a name, in its own order', () => {
    check([
      [
        "Roepnaam;Tussenvoegsel;Achternaam\nAnne;van der;Berg\nMae;;Jansen\nCas;in 't;Veld",
        "Anne van der Berg|Mae Jansen|Cas in 't Veld",
      ],
      [
        'الاسم,اسم الأب,اسم الجد,العائلة\nعمر,خالد,سعيد,حسن\nعمر,عبد الله,سعيد,حسن',
        'عمر خالد سعيد حسن|عمر عبد الله سعيد حسن',
      ],
      ['الاسم,اسم الأب\nعمر,خالد\nسارة,أحمد', 'عمر خالد|سارة أحمد'],
      ['Student Last,Student First Middle\nLee,Ann Marie\nMarsh,Bo', 'Ann Marie Lee|Bo Marsh'],
      ...giving('Nguyễn Văn Hùng|Trần Thị Mai', [
        'Họ và tên đệm,Tên\nNguyễn Văn,Hùng\nTrần Thị,Mai',
        'STT,Họ,Tên\n1,Nguyễn Văn,Hùng\n2,Trần Thị,Mai',
        'Họ,Tên đệm,Tên\nNguyễn,Văn,Hùng\nTrần,Thị,Mai',
        'STT,Họ và tên,,Ngày sinh\n1,Nguyễn Văn,Hùng,01/02/2014\n2,Trần Thị,Mai,03/04/2014',
        'STT,Họ và tên\n1,Nguyễn Văn Hùng\n2,Trần Thị Mai',
      ]),
      ['Ho,Ann\nLee,Bo', 'Ho Ann|Lee Bo'],
      [
        'First name,Surname,Preferred name\nAnn,Lee,Same\nBo,Marsh,No\nCy,Durr,no preference\nRobert,Ray,Bob',
        `${THREE}|Bob Ray`,
      ],
    ]);
    const line = 'Muñoz Ruiz, José Luis';
    assert.deepEqual(namesIn(line, asOnePupil(line).choices), ['José Luis Muñoz Ruiz']);
  });

  it('may be several lists side by side', () => {
    check([
      ...giving(THREE, [
        'No,Name,,No,Name\n1,Ann Lee,,3,Cy Durr\n2,Bo Marsh,,,',
        'No,Name,No,Name,Notes\n1,Ann Lee,3,Cy Durr,x\n2,Bo Marsh,,,',
        'Boys,Girls\nAnn Lee,Cy Durr\nBo Marsh,',
        'Surname,First name,Surname,First name\nLee,Ann,Durr,Cy\nMarsh,Bo,,',
      ]),
      ['Boys,Girls\nBo,Ann\nCy,Dee\n,Fay', 'Bo|Cy|Ann|Dee|Fay'],
      ['Name,Name\nAnn,Lee\nBo,Marsh', TWO],
    ]);
    const roles = CLASS_LISTS.withRole(['whole', 'unused'], 1, 'whole');
    assert.equal(namesIn('Ann Lee\tCy Durr\nBo Marsh\t', { roles }).join('|'), THREE);
  });

  it('says why each row is left out, and cuts no name', () => {
    const canvas = EXPORTS.Canvas(PARTS.slice(0, 1));
    assert.deepEqual(reasonsIn(canvas), ['heading', 'noName', 'figures', undefined, 'dummy']);
    assert.deepEqual(reasonsIn(`Ann\n${'b'.repeat(61)}\nCy`), [undefined, 'long', undefined]);
  });

  it('follows what the teacher chooses', () => {
    const text = 'Sukunimi,Etunimi\nLee,Ann\nMarsh,Bo\nDurr,Cy';
    const choices = { heading: 1, roles: ['family', 'given'], rows: new Map([[3, false]]) };
    assert.deepEqual(namesIn(text, choices), ['Ann Lee', 'Cy Durr']);
    assert.deepEqual(namesIn('Name\nAnn', { heading: 0, rows: new Map([[1, true]]) }), [
      'Name',
      'Ann',
    ]);
  });

  it('is refused past the limit, and otherwise only with a reason', () => {
    for (const text of [
      'Ann\n'.repeat(501),
      'Ann\n'.repeat(1e6),
      'Ann Lee, '.repeat(501),
      'Ann Lee, '.repeat(1e5),
    ]) {
      assert.throws(() => readClassList(text), /500 pupils/);
    }
    const unit = fc.constantFrom(...'aB ,;\t\n"1.@|-<>', 'Name', 'Student', 'Lee', ' and ', '```');
    const isSound = (text) => {
      try {
        return namesIn(text).every((name) => name && name === name.trim() && name.length <= 60);
      } catch (error) {
        return !!error.phrase;
      }
    };
    fc.assert(fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), isSound), {
      seed: 1,
      numRuns: 1000,
    });
  });
});
