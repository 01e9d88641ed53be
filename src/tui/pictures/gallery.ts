import { createStore } from 'zustand/vanilla';
import { mostPairs } from '../../engine/size.js';
import type { PictureCopies } from '../../pictures/copies.js';
import { isOpaque, madeVisible, type Raster } from '../../pictures/raster.js';
import type { ReadonlyStore } from '../../readonly-store.js';
import type { Artwork } from '../terminal/canvas.js';
import type { ColourDepth } from '../terminal/colours.js';
import { builtInPictures, readBuiltIn, readStoredBlocks } from './built-in.js';

/** A player's own picture takes a moment to decode, and its copy may have gone. */
type Found = Artwork | 'coming' | 'missing';

export type PictureState = 'ready' | 'coming' | 'missing';

/** The pixels of pictures, by the names that decks give them. */
export interface Gallery {
  /** Components subscribe to this, to be drawn again when a picture arrives. */
  readonly store: ReadonlyStore<ReadonlyMap<string, Found>>;
  /** Starts to read it, unless it is built in or has been read. */
  fetch(picture: string): void;
  stateOf(picture: string): PictureState;
  storedBlocks(depth: ColourDepth): Record<string, string[]>;
  artwork(picture: string): Artwork | undefined;
}

/** More than the largest board has. */
const mostKept = 2 * mostPairs + 1;

function artworkOf(raster: Raster): Artwork {
  return isOpaque(raster)
    ? { ...raster, fillsCard: true }
    : { ...madeVisible(raster), fillsCard: false };
}

export function createGallery(installFolder: string, copies: PictureCopies): Gallery {
  const store = createStore<ReadonlyMap<string, Found>>(() => new Map());

  function note(picture: string, found: Found): void {
    const latest = [...store.getState(), [picture, found] as const].slice(-mostKept);
    store.setState(new Map(latest), true);
  }

  return {
    store,
    fetch(picture) {
      if (builtInPictures.has(picture) || store.getState().has(picture)) return;
      note(picture, 'coming');
      void copies.read(picture).then((raster) => {
        note(picture, raster ? artworkOf(raster) : 'missing');
      });
    },
    storedBlocks: (depth) => readStoredBlocks(installFolder, depth),
    stateOf(picture) {
      const found = store.getState().get(picture) ?? 'coming';
      return builtInPictures.has(picture) || typeof found === 'object' ? 'ready' : found;
    },
    artwork(picture) {
      if (builtInPictures.has(picture)) return readBuiltIn(installFolder, picture);
      const found = store.getState().get(picture);
      return typeof found === 'object' ? found : undefined;
    },
  };
}
