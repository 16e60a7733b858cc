// `npm start`: builds the extension, shows the checker at work, and says how to install it.
import { execSync, spawnSync } from 'node:child_process';

const EXIT_WITH_FINDINGS = 1;

execSync('npm run --silent package', { stdio: 'inherit' });

console.log('\n$ bangla-lint check examples/sample.md\n');
const { status } = spawnSync(process.execPath, ['dist/cli.js', 'check', 'examples/sample.md'], { stdio: 'inherit' });
if (status !== EXIT_WITH_FINDINGS) throw new Error(`Checking the sample ended with status ${status}.`);

console.log('\nTo install the extension:\n\n    code --install-extension bangla-lint.vsix\n');
