/**
 * Keys for the rows on show. A card keeps its row while others come and go, so that the cursor stays
 * in it. A turned page takes over the last one's rows, which costs far less than making them anew.
 */
export class RowKeys {
  #keys = new Map<string, object>();
  #turned = false;

  turn(): void {
    this.#turned = true;
  }

  /** One for each of the ids that are about to be shown. */
  for(ids: readonly string[]): object[] {
    const byPlace = [...this.#keys.values()];
    const keys = ids.map((id, place) => (this.#turned ? byPlace[place] : this.#keys.get(id)) ?? {});
    this.#keys = new Map(ids.map((id, place) => [id, keys[place]]));
    this.#turned = false;
    return keys;
  }
}
