# `make` builds for this machine, and `make CHIP=microbit` for QEMU's Cortex-M0.
CAPI := ..
BUILD ?= $(CAPI)/target/make/$(or $(CHIP),host)
SOURCE ?= main.c

ifeq ($(CHIP),microbit)
RUST_TARGET := thumbv6m-none-eabi
CC := arm-none-eabi-gcc
CFLAGS += -mcpu=cortex-m0 -mthumb -Os
LDFLAGS += --specs=nano.specs --specs=rdimon.specs -T microbit.ld
else
RUST_TARGET := $(shell rustc --print host-tuple)
endif

RSQ_LIB := $(BUILD)/librubik_square.a

$(BUILD)/$(basename $(notdir $(SOURCE))): $(SOURCE) $(RSQ_LIB)
	$(CC) $(CFLAGS) -I$(CAPI)/include $^ $(LDFLAGS) -Wl,--gc-sections -o $@

# Cargo knows best whether the library is out of date.
$(RSQ_LIB): FORCE
	$(CAPI)/build $(RUST_TARGET) $@

FORCE:
