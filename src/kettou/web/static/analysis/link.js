// A table or a board travels in its address's fragment, as JSON in letters that no chat program will cut a link at.

export function packed(fields) {
  const bytes = new TextEncoder().encode(JSON.stringify(fields, withoutBlanks));
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The fields in this page's address: `{}` if it has none, and null if they cannot be read. */
export function unpacked() {
  try {
    const [code] = location.hash.slice(1).match(/^[\w-]*/); // a pasted link may bring its sentence's full stop along
    const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const fields = JSON.parse(new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0))) || "{}");
    return fields?.constructor === Object ? fields : null;
  } catch {
    return null;
  }
}

/** The server fills these in again. In a list, they keep their places. */
function withoutBlanks(key, value) {
  const isBlank = value === null || value === false || (typeof value === "object" && !Object.keys(value).length);
  return isBlank && key && !Array.isArray(this) ? undefined : value;
}

export const asJson = (fields) => ({ method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(fields) });
