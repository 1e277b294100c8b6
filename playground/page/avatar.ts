const COLOURS = ['#c2410c', '#15803d', '#b4237a', '#0e7490', '#7e3bd0', '#a16207', '#475569'];

function picture(background: string, shapes: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
    <circle cx="20" cy="20" r="20" fill="${background}"/>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Drawn here because the library's own avatars load from Discord's servers. */
export const BOT_AVATAR: string = picture(
  '#5865f2',
  `<circle cx="20" cy="20" r="13" fill="none" stroke="#fff" stroke-width="2"/>
   <path d="M27 13 22.6 22.6 17.4 17.4Z" fill="#ffd166"/><path d="M13 27 17.4 17.4 22.6 22.6Z" fill="#fff"/>`,
);

export function avatarOf(name: string): string {
  const initial = name.codePointAt(0) ?? 63;
  return picture(
    COLOURS[initial % COLOURS.length] ?? 'gray',
    `<text x="20" y="27" text-anchor="middle" font-family="Arial, sans-serif" font-size="20" font-weight="700"
      fill="#fff">&#${initial};</text>`,
  );
}
