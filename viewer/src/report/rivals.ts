// Only embeddings that were scored against the same reference compete.
import type { Report } from "./types";

/** The embeddings of each reference, by their indices. */
export function byReference({ embeddings }: Report): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [embedding, { reference }] of embeddings.entries()) {
    groups.set(reference, [...(groups.get(reference) ?? []), embedding]);
  }
  return groups;
}

/** With no rival, a picture can beat chance, but is neither best nor recommended. */
export function hasRivals({ embeddings }: Report, embedding: number): boolean {
  return embeddings.filter(({ reference }) => reference === embeddings[embedding].reference).length > 1;
}
