const { existsSync, readFileSync } = require('node:fs');
const { dirname, relative, resolve } = require('node:path');
const { preProcessFile } = require('typescript');

// `import/no-cycle` overlooks imports of types, and files that need each other's are as tangled.

const importsByFile = new Map();

function fileFor(name, importer) {
  const stem = resolve(dirname(importer), name).replace(/\.js$/, '');
  return name.startsWith('.') ? [`${stem}.ts`, `${stem}.tsx`].find(existsSync) : undefined;
}

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = preProcessFile(readFileSync(file, 'utf8'));
    importsByFile.set(
      file,
      importedFiles.flatMap(({ fileName }) => fileFor(fileName, file) ?? []),
    );
  }
  return importsByFile.get(file);
}

/** The files by which one leads to another, if it does. */
function way(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = way(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

module.exports = {
  create: (context) => ({
    ImportDeclaration(node) {
      const imported = fileFor(node.source.value, context.filename);
      const circle = imported && way(imported, context.filename);
      if (!circle) return;
      const names = circle.map((file) => relative(context.cwd, file));
      context.report({ node, message: `A circle of imports: ${names.join(' → ')}.` });
    },
  }),
};
