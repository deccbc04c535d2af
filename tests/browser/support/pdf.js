/** Prints `page` in the paper `format` and returns the number of pages. */
export async function countPdfPages(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}
