// The little of WebAssembly's binary format that the build reads and writes.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const IMPORT_SECTION = 2;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/** Reads numbers in LEB128, and runs of bytes that start with their length. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  run() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/**
 * @param {Buffer} program
 * @param {number} id
 */
function sectionOf(program, id) {
  const sections = new Reader(program.subarray(HEADER_BYTES));
  while (sections.number() !== id) sections.run();
  return new Reader(sections.run());
}

/**
 * The code of each function that the program defines.
 * @param {Buffer} program
 */
export function functionsOf(program) {
  const code = sectionOf(program, CODE_SECTION);
  return Array.from({ length: code.number() }, () => code.run());
}

/**
 * @param {number} value
 * @returns {Buffer}
 */
const number = (value) => (value < 0x80 ? Buffer.of(value) : Buffer.of(value | 0x80, ...number(value >> 7)));

/** @param {Buffer[]} parts */
function run(parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([number(bytes.length), bytes]);
}

/**
 * The program, with a name for each function that it defines.
 * @param {Buffer} program which has no names yet
 * @param {string[]} names
 */
export function withNames(program, names) {
  // Imported functions are numbered first, and the program imports nothing else.
  const first = sectionOf(program, IMPORT_SECTION).number();
  const entries = names.flatMap((name, index) => [number(first + index), run([Buffer.from(name)])]);
  const section = [run([Buffer.from("name")]), number(FUNCTION_NAMES), run([number(names.length), ...entries])];
  return Buffer.concat([program, number(CUSTOM_SECTION), run(section)]);
}
