import { strToU8, zipSync } from 'fflate';

const sheetType = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';

function sheetWith(front: string, back: string) {
  const cell = (place: string, text: string) =>
    `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = `<row r="1">${cell('A1', front)}${cell('B1', back)}</row>`;
  return strToU8(`<worksheet><sheetData>${row}</sheetData></worksheet>`);
}

/** A workbook whose sheet "Pets" has chat = cat, and whose sheet "Rooms" has cave = cellar. */
export const twoSheets = Buffer.from(
  zipSync({
    'xl/workbook.xml': strToU8(`<workbook><sheets>
      <sheet name="Pets" sheetId="1" r:id="pets"/>
      <sheet name="Rooms" sheetId="2" r:id="rooms"/>
    </sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>
      <Relationship Id="pets" Type="${sheetType}" Target="pets.xml"/>
      <Relationship Id="rooms" Type="${sheetType}" Target="rooms.xml"/>
    </Relationships>`),
    'xl/pets.xml': sheetWith('chat', 'cat'),
    'xl/rooms.xml': sheetWith('cave', 'cellar'),
  }),
);
