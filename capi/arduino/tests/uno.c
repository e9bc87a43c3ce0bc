/* Runs a sketch on simavr's ATmega328P at 16 MHz, with its UART on standard input and output.
 *
 *     uno SKETCH.elf [ADDRESS]
 *
 * It sends a line at a time, whenever the sketch has answered and fallen silent. At the end it prints
 * the RAM that the stack never reached, and the longest time between two visits to ADDRESS. */

#include <stdio.h>
#include <stdlib.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#define CYCLES_PER_MS 16000ULL
#define SILENCE (300 * CYCLES_PER_MS)
#define PATIENCE (30000 * CYCLES_PER_MS)
#define BYTE_TIME CYCLES_PER_MS
#define RAM_START 0x100
#define PAINT 0xA5

static avr_t *avr;
static avr_cycle_count_t last_output, last_visit, longest_gap;
static avr_flashaddr_t watched;

static void on_output(avr_irq_t *irq, uint32_t byte, void *unused)
{
    (void)irq, (void)unused;
    last_output = avr->cycle;
    if (byte != '\r') putchar(byte);
}

static void run_one_instruction(void)
{
    int state = avr_run(avr);
    if (state == cpu_Done || state == cpu_Crashed) exit(fputs("error: the sketch stopped\n", stderr) != 0);
    if (watched && avr->pc == watched) {
        if (last_visit && avr->cycle - last_visit > longest_gap) longest_gap = avr->cycle - last_visit;
        last_visit = avr->cycle;
    }
}

static void await_answer(void)
{
    const avr_cycle_count_t start = avr->cycle;
    while (last_output <= start || avr->cycle - last_output < SILENCE) {
        run_one_instruction();
        if (avr->cycle - start > PATIENCE) exit(fputs("error: the sketch does not answer\n", stderr) != 0);
    }
}

int main(int count, char **arguments)
{
    static elf_firmware_t firmware;
    uint32_t no_flags = 0;

    if (count < 2 || elf_read_firmware(arguments[1], &firmware) != 0) return 2;
    if (count > 2) watched = strtoul(arguments[2], NULL, 16);
    firmware.frequency = 1000 * CYCLES_PER_MS;
    avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    for (int address = RAM_START; address <= avr->ramend; address++) avr->data[address] = PAINT;
    /* By default simavr echoes the UART itself, and sleeps while a sketch polls it. */
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), on_output, NULL);

    await_answer();
    for (int byte; (byte = getchar()) != EOF;) {
        for (avr_cycle_count_t due = avr->cycle + BYTE_TIME; avr->cycle < due;) run_one_instruction();
        avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
        if (byte == '\n') await_answer();
    }

    int spare = 0;
    while (avr->data[RAM_START + firmware.datasize + firmware.bsssize + spare] == PAINT) spare++;
    printf("spare_ram=%d longest_gap_ms=%llu\n", spare, (longest_gap + CYCLES_PER_MS - 1) / CYCLES_PER_MS);
    return 0;
}
