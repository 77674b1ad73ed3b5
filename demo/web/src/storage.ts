/** `localStorage`, which may be full or switched off. The page then remembers until a reload. */

const unsaved = new Map<string, string | null>();

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const storage = {
  getItem(key: string): string | null {
    try {
      return unsaved.has(key) ? unsaved.get(key)! : localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem: (key: string, value: string) => write(key, value),
  removeItem: (key: string) => write(key, null),
};
