/** A lesson as a SCORM 1.2 package: as much of the app as it needs, opening on that lesson. */
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import { sealed, type Lesson } from '../../../classroom/lesson/lesson.js';
import { pack } from '../../../classroom/transport/codec.js';
import { cardOf } from '../../frame/catalogue.js';
import { pythonDownload } from '../../frame/python-download.js';
import { viewOf } from '../tasks/views.js';
import type { PackageParts } from './package-parts.js';
import { lessonVersions } from '../../../classroom/lesson/collections.js';
import { certainPlaces } from '../../../classroom/lesson/format-2.js';
import { unlessSlow } from '../../../storage/health.js';

/** The page, the notices and the manifest; and the zip's own record of each file. Packed, in bytes. */
const OVERHEAD = { fixed: 25_000, perFile: 170 };

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw refuseLesson('noPackage');
  return response;
}

async function launchPage(lesson: Lesson): Promise<string> {
  const page = new DOMParser().parseFromString(
    await (await fetched('index.html')).text(),
    'text/html',
  );
  const versions = [
    lesson,
    ...((await unlessSlow(lessonVersions.list())) ?? []).map(({ value }) => value),
  ];
  const places = certainPlaces(
    versions.filter(({ id, fingerprint }) => id === lesson.id && fingerprint),
  );
  const meta = { name: 'recess-lesson', content: await pack('L', { ...sealed(lesson), places }) };
  page.head.append(Object.assign(page.createElement('meta'), meta));
  page
    .querySelectorAll('link[rel=manifest], link[rel=apple-touch-icon]')
    .forEach((link) => link.remove());
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}

/** XML has no way to write most control characters. */
const asXml = (text: string): string =>
  new XMLSerializer().serializeToString(new Text(text.replace(/\p{Cc}/gu, ' ')));

function manifest({ id }: Lesson, title: string, files: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="recess-${id.replace(/\W/g, '')}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asXml(title)}</title>
      <item identifier="item" identifierref="lesson"><title>${asXml(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lesson" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

async function contentsOf({
  tasks,
}: Lesson): Promise<{ paths: string[]; python: boolean; size: number }> {
  const {
    files,
    parts,
    python: pythonSize,
  }: PackageParts = await (await fetched('assets.json')).json();
  const needed = tasks.flatMap(
    (task) => viewOf(task).parts?.(task) ?? viewOf(task).tag?.(task) ?? [],
  );
  const chosen = [...new Set(['lesson', ...needed].flatMap((part) => parts[part] ?? []))].map(
    (n) => files[n],
  );
  const python = needed.some((part) => cardOf(part)?.kind === 'code');
  const size = chosen.reduce((sum, [, bytes]) => sum + bytes + OVERHEAD.perFile, OVERHEAD.fixed);
  return { paths: chosen.map(([path]) => path), python, size: size + (python ? pythonSize : 0) };
}

/** Roughly, in bytes. */
export async function packageSize(lesson: Lesson): Promise<number> {
  return (await contentsOf(lesson)).size;
}

/** The browser's own deflate packs Python 2% smaller than fflate does, which an 8 MB limit needs. */
async function zipOf(files: Record<string, Blob>): Promise<Blob> {
  const plain = { useWebWorkers: false, dataDescriptor: false, extendedTimestamp: false };
  const zip = new ZipWriter(new BlobWriter(), plain);
  for (const [path, file] of Object.entries(files)) await zip.add(path, new BlobReader(file));
  return zip.close();
}

export async function scormPackage(lesson: Lesson, title: string): Promise<Blob> {
  const { paths, python } = await contentsOf(lesson);
  const files: Record<string, Blob> = { 'index.html': new Blob([await launchPage(lesson)]) };
  const add = async (path: string): Promise<void> => {
    files[path] = await (await fetched(path)).blob();
  };
  await Promise.all([...paths, 'icon.svg', 'notices.txt'].map(add));
  if (python) files['embed/python.js'] = await pythonDownload.script();
  const described = new Blob([manifest(lesson, title, Object.keys(files).sort())]);
  return zipOf({ 'imsmanifest.xml': described, ...files });
}
