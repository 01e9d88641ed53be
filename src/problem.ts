/** Something that the user can put right, told in a sentence and never with a stack trace. */
export class Problem extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly kind: 'usage' | 'file',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Goes by name because each bundle has its own copy of the class. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === 'Problem';
}

const systemCauses: Readonly<Record<string, string>> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way of its folder',
  EFBIG: 'the file size limit was reached',
  EISDIR: 'it is a folder',
  ELOOP: 'its links go round in a circle',
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a folder',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** An error's cause, worded to follow a colon. */
export function causeOf(error: unknown): string {
  const known = systemCauses[errorCode(error) ?? ''];
  return known ?? (error instanceof Error ? error.message : String(error));
}
