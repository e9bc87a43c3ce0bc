MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4094K
  RAM   : ORIGIN = 0x20000000, LENGTH = 4M
}

/* The two pages after the program's. */
_first_save = ORIGIN(FLASH) + LENGTH(FLASH);
_second_save = _first_save + 1K;
