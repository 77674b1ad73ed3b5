/** Serves the demo page on loopback and opens it in Chromium. */
const { launchChromium } = require('../platforms/chromium');
const { BUILT_PAGE, serveSource } = require('./vite');

/** Only a failing test waits this long: every wait is for something on the page. */
const PATIENCE = 90_000;

const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  narrow: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  small: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const sharedPreview = () => ({ url: process.env.PAILI_PREVIEW_URL, stop() {} });

/** Hands the folder of the built page to `serve`. */
const serveBuild = (serve = sharedPreview) => serve(BUILT_PAGE);

/** Sets up a test file, and returns `open`. Any uncaught error on a page fails its test. */
function useSite(serve) {
  let site, browser;
  const errors = [];
  jest.setTimeout(4 * PATIENCE);
  beforeAll(async () => {
    browser = await launchChromium();
    site = await serve();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.stop()]));

  return async function open(route, { screen = 'desktop', locale = 'en' } = {}) {
    const context = await browser.newContext({
      ...SCREENS[screen],
      locale,
      reducedMotion: 'reduce',
    });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.goto(new URL(`#/${route}`, site.url).href);
    return page;
  };
}

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Follows a link in the same tab. */
const visit = (page, route) => page.evaluate((hash) => (location.hash = hash), `#/${route}`);

/** Presses `name`, and then `answer` in the question that it opens. */
async function confirm(page, name, answer = name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), answer).click();
}

/** The names of the tiles or cards drawn inside `scope`, once it is there. */
async function piecesIn(scope) {
  await scope.waitFor({ state: 'attached' });
  return scope.evaluate((node) =>
    [...node.querySelectorAll('[role=img]')].map((piece) => piece.ariaLabel),
  );
}

module.exports = { SCREENS, button, confirm, piecesIn, serveBuild, serveSource, useSite, visit };
