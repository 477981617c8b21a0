/** Text without case or accents, in any script. @param {string} text */
export const folded = (text) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase().toLowerCase().replaceAll('ς', 'σ').replaceAll('œ', 'oe');
