/** The least that makes a workbook, around rows given as XML. */
import { strToU8, zipSync } from 'fflate';

const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

export const xlsx = (rows, more = {}, properties = '') =>
  zipped({
    'xl/workbook.xml': `<workbook>${properties}<sheet name="One" r:id="a"/></workbook>`,
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="/xl/worksheets/sheet1.xml"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...more,
  });

export const ods = (rows) => zipped({ 'content.xml': `<table name="One">${rows}</table>` });
