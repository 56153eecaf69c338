"""The largest inputs that penname accepts. All lie well above real use."""

MEGABYTE = 1_000_000

MAX_FILE_BYTES = 100 * MEGABYTE  # room for a report full of photographs
MAX_UNPACKED_BYTES = 100 * MEGABYTE  # of the parts that are read; pictures are never unpacked
MAX_TEXT_CHARACTERS = 12_000_000
MAX_PDF_PAGES = 5_000

MAX_VERIFY_WORDS = 1_000_000
MAX_MASK_WORDS = 100_000
MAX_UPLOAD_BYTES = 40 * MEGABYTE  # of one request to the editor; files grow by a third on the way
