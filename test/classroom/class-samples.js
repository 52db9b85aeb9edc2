/** Class lists laid out as schools' systems export them, for any pupils. */
import Papa from 'papaparse';

const csv = (rows, delimiter = ',') => Papa.unparse(rows, { delimiter });
const mail = ([given, family]) => `${given}.${family}@example.org`.toLowerCase();
const whole = (pupil) => pupil.join(' ');
const inverted = ([given, family]) => `${family}, ${given}`;
const shouted = ([given, family]) => `${family.toUpperCase()} ${given}`;
const NOTES = ['Asthma', '', 'front row; glasses', 'Dyslexia', ''];
const JOINED = '10/01/26, 9:00:00 AM';

/** `head` names the columns, and `row` gives a pupil's. `above` and `below` are further rows. */
const table =
  (head, row, { mark = ',', above = [], under = [], below = [] } = {}) =>
  (pupils, isHeaded = true) =>
    csv(
      isHeaded
        ? [...above, head.split('|'), ...under, ...pupils.map(row), ...below]
        : pupils.map(row),
      mark,
    );

/** These can be read without their headings too. */
export const PLAIN_EXPORTS = {
  'Google Classroom': table(
    'Last Name|First Name|Email Address|Essay|Quiz',
    (p, n) => [p[1], p[0], mail(p), 80 + n, 7],
    {
      under: [
        ['Date', '', '', 'Sep 1, 2026', 'Sep 8, 2026'],
        ['Points', '', '', 100, 10],
      ],
      below: [['Class average', '', '', 81, 7]],
    },
  ),
  'Google Classroom in Czech': table(
    'Příjmení|Jméno|E-mailová adresa|Sloh',
    (p, n) => [p[1], p[0], mail(p), 80 + n],
    {
      under: [
        ['Termín', '', '', '1. 9. 2026'],
        ['Body', '', '', 100],
      ],
    },
  ),
  'Google Admin': table(
    'First Name [Required]|Last Name [Required]|Email Address [Required]|Password [Required]|Org Unit Path [Required]|Status [READ ONLY]|Last Sign In [READ ONLY]',
    (p) => [...p, mail(p), '****', '/Pupils/Year 7', 'Active', 'Never logged in'],
  ),
  'Teams grades': table('First Name|Last Name|Email Address|Essay|Points|Feedback', (p, n) => [
    ...p,
    mail(p),
    8,
    10,
    NOTES[n],
  ]),
  Canvas: table(
    'Student|ID|SIS User ID|SIS Login ID|Section|Essay (1021)|Current Score',
    (p, n) => [inverted(p), 310 + n, `S90${n}`, p[0].toLowerCase(), 'Maths 7B', 8, 80],
    {
      under: [
        ['', '', '', '', '', 'Manual Posting', ''],
        ['    Points Possible', '', '', '', '', '10.00', '(read only)'],
      ],
      below: [['Student, Test', 399, '', 'a1b2c3', 'Maths 7B', '', '']],
    },
  ),
  Moodle: table(
    'First name|Last name|ID number|Institution|Department|Email address|Course total (Real)',
    (p, n) => [...p, n + 1, 'Hill School', '', mail(p), '-'],
    { below: [['Overall average', '', '', '', '', '', 71.5]] },
  ),
  'Moodle upload': table('username|firstname|lastname|email', (p) => [
    p[0].toLowerCase(),
    ...p,
    mail(p),
  ]),
  SIMS: table(
    'Surname Forename|Gender|Reg Group|SEN Status',
    (p, n) => [shouted(p), n % 2 ? 'Male' : 'Female', '7B', NOTES[n]],
    { above: [['Class list: 7B'], ['Tutor: Mrs Hall'], []], below: [[], ['Total: 5']] },
  ),
  Pronote: table(
    'Élève|Né(e) le|Sexe|Classe|Responsable',
    (p, n) => [shouted(p), `0${n + 1}/03/2014`, 'F', '6e B', `Mme ${p[1]}`],
    { mark: ';', below: [['Moyenne', '', '', '', '']] },
  ),
  PowerSchool: table(
    'Student_Number|LastFirst|Grade_Level|Home_Room|Mother',
    (p, n) => [20010 + n, inverted(p), 7, 'Hall', `${p[1]}, Mary`],
    { mark: '\t' },
  ),
  'an attendance register': table('No.|Name|1/9/2026|2/9/2026', (p, n) => [
    n + 1,
    whole(p),
    'x',
    '',
  ]),
  'a table in Finnish': table('Etunimi|Sukunimi|Syntymäaika', (p, n) => [...p, `${n + 1}.3.2014`]),
};

export const EXPORTS = {
  ...PLAIN_EXPORTS,
  'Teams attendance': (pupils) => {
    const all = [['Mary', 'Hall'], ...pupils];
    const role = (n) => ['Organizer', 'Presenter'][n] ?? 'Attendee';
    return csv(
      [
        ['1. Summary'],
        ['Meeting title', 'Class 7B'],
        ['Attended participants', all.length],
        ['Start time', JOINED],
        [],
        ['2. Participants'],
        ['Name', 'First Join', 'In-Meeting Duration', 'Email', 'Role'],
        ...all.map((p, n) => [
          whole(p) + (n === 2 ? ' (Guest)' : ''),
          JOINED,
          '50m',
          mail(p),
          role(n),
        ]),
        [],
        ['3. In-Meeting Activities'],
        ['Name', 'Join Time', 'Leave Time', 'Duration', 'Email', 'Role'],
        ...all.map((p, n) => [whole(p), JOINED, JOINED, '50m', mail(p), role(n)]),
      ],
      '\t',
    );
  },
  'Teams joins and leaves': (pupils) =>
    csv(
      [
        ['Full Name', 'User Action', 'Timestamp'],
        ...['Joined', 'Left'].flatMap((action) => pupils.map((p) => [whole(p), action, JOINED])),
      ],
      '\t',
    ),
  'Teams grades, a row for each assignment': (pupils) =>
    csv([
      ['Grade data for 7B'],
      ['Full Name', 'First Name', 'Last Name', 'Email Address', 'Assignments', 'Status'],
      ...['Essay', 'Quiz', 'Map'].flatMap((work) =>
        pupils.map((p) => [whole(p), ...p, mail(p), work, 'Returned']),
      ),
    ]),
  'SIMS with legal names': table('Legal Surname|Legal Forename|Surname|Forename|Adno', (p, n) => [
    `${p[1]}son`,
    `${p[0]}bert`,
    p[1],
    p[0],
    `00${n}`,
  ]),
  Arbor: table(
    'Arbor Student ID|Primary Guardian Name|Legal First Name|Preferred First Name|Legal Last Name|Form Tutor',
    (p, n) => [
      n,
      `Pat ${p[1]}`,
      n % 2 ? p[0] : `${p[0]}bert`,
      n % 2 ? '' : p[0],
      p[1],
      'Mary Hall',
    ],
  ),
  WebUntis: table(
    'name|longName|foreName|gender|birthDate|klasse.name',
    (p) => [p[1] + p[0][0], p[1], p[0], 'FEMALE', '01.03.2014', '7b'],
    { mark: '\t' },
  ),
  'a list that begins with the adults': table(
    "School name|Teacher name|Parent first name|Parent last name|User name|Child's name",
    (p, n) => ['Hill School', 'Mary Hall', `Pat${'abcde'[n]}`, p[1], p[0], whole(p)],
  ),
  'a list with groups over its headings': table(
    'First name|Last name|First name|Last name',
    (p, n) => [`Pat${'abcde'[n]}`, 'Hall', ...p],
    { above: [['Parent', '', 'Student', '']] },
  ),
  'a printed report': (pupils) =>
    csv(
      pupils.flatMap((p, n) => [
        ['Hill School'],
        ['Surname', 'Forename', 'Notes'],
        [p[1], p[0], NOTES[n]],
        [`Page ${n + 1} of ${pupils.length}`],
        [],
      ]),
    ),
};
