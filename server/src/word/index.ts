// It brings the zip and XML libraries, so `import()` it when a Word document turns up. One way in keeps the bundles in few files.
export { annotateDocument } from './annotate';
export { convertDocument } from './convert';
export { openDocument } from './document';
export { DocumentText } from './text';
