// A bundle of its own, since it is large, and is not needed once a list's encoding is known.
export { chardet } from 'jschardet';
