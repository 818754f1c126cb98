// Characters that the program's own fonts lack, such as kanji, in the browser's fonts.

/** Japanese families come first, or kanji could take their Chinese forms. */
const FAMILIES = '"Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", Meiryo, "Yu Gothic", sans-serif';
const MEASURING_SIZE = 100;

const canvas = document.createElement("canvas");
canvas.lang = "ja";
const context = canvas.getContext("2d", { willReadFrequently: true });

export function advance(character) {
  context.font = `${MEASURING_SIZE}px ${FAMILIES}`;
  return context.measureText(character).width / MEASURING_SIZE;
}

export function draw(character, size, shift, isBold) {
  const font = `${isBold ? "bold" : ""} ${size}px ${FAMILIES}`;
  context.font = font;
  const box = context.measureText(character);
  const left = Math.floor(shift - box.actualBoundingBoxLeft) - 1;
  const top = Math.floor(-box.actualBoundingBoxAscent) - 1;
  const width = Math.max(1, Math.ceil(shift + box.actualBoundingBoxRight) + 1 - left);
  const height = Math.max(1, Math.ceil(box.actualBoundingBoxDescent) + 1 - top);
  // A new size also clears it, and its font.
  Object.assign(canvas, { width, height });
  Object.assign(context, { font, fillStyle: "white" });
  context.fillText(character, shift - left, -top);
  const opacities = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
  return { opacities, width, height, left, top };
}
