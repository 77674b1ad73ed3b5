function editDistance(a: string, b: string): number {
  const row: number[] = [];
  for (let i = 0; i <= a.length; i++) {
    let diagonal = 0;
    for (let j = 0; j <= b.length; j++) {
      const above = row[j];
      const replaced = diagonal + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = i && j ? Math.min(above + 1, row[j - 1] + 1, replaced) : i + j;
      diagonal = above;
    }
  }
  return row[b.length];
}

/** The end of a message that offers the name nearest to a mistyped one. */
export function suggestion(typed: string, names: readonly string[]): string {
  const distance = (name: string): number =>
    editDistance(typed.slice(0, 40).toLowerCase(), name.toLowerCase());
  const nearest = names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
  return `; did you mean "${nearest}"?`;
}
