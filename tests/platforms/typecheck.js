const { createProjectSync, ts } = require('@ts-morph/bootstrap');

/** Checks files with TypeScript 4.9 under Cocos Creator's settings, and returns the errors. */
function checkAsCreator(files, overrides = {}) {
  const project = createProjectSync({
    compilerOptions: {
      target: ts.ScriptTarget.ES2015,
      module: ts.ModuleKind.ES2015,
      moduleResolution: ts.ModuleResolutionKind.NodeJs,
      types: [],
      strict: true,
      isolatedModules: true,
      experimentalDecorators: true,
      skipLibCheck: true,
      ...overrides,
    },
  });
  for (const file of files) project.addSourceFileAtPathSync(file);
  return ts.getPreEmitDiagnostics(project.createProgram()).map(({ file, messageText }) => {
    return `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

module.exports = { checkAsCreator, typescriptVersion: ts.version };
