/** Drags files from the disk to the middle of an element, and gives the ways to end the drag. */
export async function dragOver(locator, files) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const cdp = await locator.page().context().newCDPSession(locator.page());
  const send = (type, at = { x: x + width / 2, y: y + height / 2 }) =>
    cdp.send('Input.dispatchDragEvent', {
      type,
      ...at,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await send('dragEnter');
  await send('dragOver');
  return { drop: () => send('drop'), moveTo: (x, y) => send('dragOver', { x, y }) };
}

export async function dropOn(locator, ...files) {
  await (await dragOver(locator, files)).drop();
}
