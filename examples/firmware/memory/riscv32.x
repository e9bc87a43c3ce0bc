/* QEMU's virt machine starts in RAM, so the first part of it stands in for flash. */
MEMORY
{
  FLASH : ORIGIN = 0x80000000, LENGTH = 254K
  RAM   : ORIGIN = 0x80040000, LENGTH = 16K
}

/* The two pages after the program's. */
_first_save = ORIGIN(FLASH) + LENGTH(FLASH);
_second_save = _first_save + 1K;

REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
