import { homedir } from 'node:os';

function hasWorkingFolder(): boolean {
  try {
    process.cwd();
    return true;
  } catch {
    return false;
  }
}

function goHome(): void {
  try {
    process.chdir(homedir());
  } catch {
    // A container's user may have no home folder.
    process.chdir('/');
  }
}

/** In a deleted folder, resolving any relative path would throw. */
export function leaveDeletedFolder(): void {
  if (hasWorkingFolder()) return;
  goHome();
  console.error(`The working folder is gone, so paths start from ${process.cwd()} instead.`);
}
