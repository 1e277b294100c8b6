// Whose a file or folder is, by the name that Canvas, Moodle or a teacher gave it.

export interface Owner {
  /** The same for all of one student's files, and different for two students of one name. */
  readonly key: string;
  readonly student: string;
  readonly isLate: boolean;
  /** The `ID` in Canvas's gradebook. */
  readonly canvasId?: string;
  /** What else a gradebook may know them by: a login, an address, a number or their full name. */
  readonly knownAs?: string;
  /** The start of their report's name. Canvas finds the student by it. */
  readonly feedbackStem: string;
  /** What the student called the file, or what they handed in in place of one. */
  readonly fileName: string;
}

/** `name_LATE_userid_attachmentid_file`. Anonymous grading has no name, and a text entry or a link no attachment. */
const CANVAS = /^(?:(?!LATE_)(.*?)_)??(LATE_)?(\d+|anon_[a-zA-Z\d]+)_(?:\d+_(.+)|((?:text|link)\.html))$/s;
const ENTERED = new Map<string | undefined, string>([
  ['text.html', 'a text entry'],
  ['link.html', 'a link'],
]);
/** A folder, or the start of a file's name if the download has no folders. */
const MOODLE = /^(((.+)_\d+)_assignsubmission_[a-z]+_?)(.*)$/s;

export function ownerOf(name: string, isFolder: boolean): Owner {
  return moodleOwner(name) ?? canvasOwner(name) ?? plainOwner(name, isFolder);
}

function canvasOwner(name: string): Owner | undefined {
  const [, student, late, canvasId, attached, entered] = CANVAS.exec(name) ?? [];
  const fileName = attached ?? entered;
  if (!canvasId || !fileName) return undefined;
  const feedbackStem = name.slice(0, -fileName.length - 1);
  return {
    key: `canvas/${canvasId}`,
    student: student || canvasId,
    isLate: Boolean(late),
    canvasId,
    feedbackStem,
    fileName: ENTERED.get(entered) ?? fileName,
  };
}

function moodleOwner(name: string): Owner | undefined {
  const [, student, key, knownAs, fileName] = MOODLE.exec(name) ?? [];
  if (!student || !knownAs) return undefined;
  return { key: `moodle/${key}`, student, isLate: false, knownAs, feedbackStem: student, fileName: fileName || name };
}

function plainOwner(name: string, isFolder: boolean): Owner {
  const student = isFolder ? name : name.replace(/(\.(c|cc|cpp|cxx|h|hpp)\.txt|\.[^.]*)$/i, '');
  return { key: student, student, isLate: false, knownAs: student, feedbackStem: student, fileName: name };
}
