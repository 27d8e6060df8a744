import { startSiteWithFixedSeals } from '../gallery/fixed-deals.js';
import { testGallery } from '../gallery/gallery.js';

const SIZES = [
  [375, 553],
  [667, 331],
  [1440, 900],
];

const views = ['en', 'es'].flatMap((language) =>
  [100, 200].flatMap((text) =>
    SIZES.map((size) => ({ size, language, text, axe: text === 100 && size[0] === 375 })),
  ),
);

testGallery(await startSiteWithFixedSeals(), views);
