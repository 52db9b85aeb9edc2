/** In a SCORM package, the code of the one lesson that the app is there to show. */
export const PACKAGED_LESSON = document.querySelector<HTMLMetaElement>(
  'meta[name=recess-lesson]',
)?.content;
