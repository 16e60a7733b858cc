/** The models and the compiled knowledge, by their paths in the package. A server on the web cannot list its folders. */
declare const INSTALLED_FILES: readonly string[];

export const INSTALLATION = '/bangla-lint';

/** By path. The checker reads them without waiting, so they are all here before any of its code runs. */
export const installed = new Map<string, Uint8Array>();

export async function install(read: (name: string) => Promise<Uint8Array | undefined>): Promise<void> {
  await Promise.all(
    INSTALLED_FILES.map(async name => {
      const bytes = await read(name).catch((cause: Error) => {
        throw new Error(`${name} could not be loaded: ${cause.message}`, { cause });
      });
      if (!bytes) throw new Error(`${name} is missing; install Bangla Lint again`);
      installed.set(`${INSTALLATION}/${name}`, bytes);
    }),
  );
}
