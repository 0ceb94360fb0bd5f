// What the user chose. A visitor's choice lasts only in this tab, and the owner's is also kept for the next start.
// A browser that blocks storage throws, and then simply forgets.

type Name = "language" | "animations" | "location";

let forOwner = false;
const keyOf = (name: Name) => `avatar.v1.${name}`;

function guarded<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export const setForOwner = (is: boolean) => (forOwner = is);
export const recallInTab = (name: Name) => guarded(() => sessionStorage.getItem(keyOf(name)));
export const recall = (name: Name) => recallInTab(name) ?? guarded(() => localStorage.getItem(keyOf(name)));
export const forgetInTab = (name: Name) => guarded(() => sessionStorage.removeItem(keyOf(name)));

export function remember(name: Name, value: string, { lasting = forOwner } = {}): void {
  guarded(() => sessionStorage.setItem(keyOf(name), value));
  if (lasting) guarded(() => localStorage.setItem(keyOf(name), value));
}

/** `restore` is called when a visitor has gone, and is to undo what they changed. */
export const whenVisitorLeaves = (restore: () => void) => addEventListener("visitorleft", restore);
export const visitorHasLeft = () => dispatchEvent(new Event("visitorleft"));
