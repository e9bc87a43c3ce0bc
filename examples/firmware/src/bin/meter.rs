//! Counts the ticks and the stack that one entry point takes, under QEMU's `-icount`.
//!
//! Each line in is a [`Request`]. Each line out is, in hex: slow ticks, ticks, the most ticks of
//! a step, stack bytes, and then the bytes of the moves, or `-` for no answer.
//!
//! The entry point's flash is what it adds to this same image. So nothing here may format, divide
//! or copy memory: a compiler routine that the meter linked would be free for the entry point.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::mem::MaybeUninit;
use core::{iter, slice};

use firmware::chip::{self, Counter, PaintedStack, Uart};
use firmware::inbox::Receiver;
use rubik_square::{Move, grid};
use workload::{Answer, Choice, Meter, Request};

struct Chip {
    uart: Uart,
    counter: Counter,
    costliest_step: u32,
    start: u32,
    deadline: u32,
    /// The best plan that came in time. An array that was cleared would link `memset`.
    plan: [MaybeUninit<Move>; 64],
    plan_len: Option<usize>,
    /// The answer for a larger board.
    recorded: [MaybeUninit<grid::Move>; 200],
    recorded_len: usize,
}

#[chip::entry]
fn main() -> ! {
    let (uart, counter) = (chip::init(), Counter::start());
    let (plan, zero) = ([MaybeUninit::uninit(); 64], black_box(0));
    let mut meter = Chip {
        uart,
        counter,
        costliest_step: zero,
        start: zero,
        deadline: zero,
        plan,
        plan_len: None,
        recorded: [MaybeUninit::uninit(); 200],
        recorded_len: zero as usize,
    };
    workload::serve_chosen::<Chip>(&mut meter);
    // Links these into every image, so that no entry point pays for them.
    black_box(meter.offer(black_box(&[])));
    meter.record(black_box(0), black_box(Move::ALL[0].into()));
    chip::stop(0)
}

impl Choice for Chip {
    const NAME: &str = match option_env!("ENTRY_POINT") {
        Some(name) => name,
        None => "",
    };
}

impl Meter for Chip {
    #[inline(never)]
    fn serve<A: Answer>(&mut self, entry_point: impl Fn(&Request, &mut Chip) -> A) {
        while let Some(request) = &self.receive() {
            (self.costliest_step, self.deadline, self.plan_len) = (0, request.deadline, None);
            self.recorded_len = 0;
            let stack = PaintedStack::new();
            let slow_start = self.counter.slow_ticks();
            self.start = self.counter.ticks();
            let answer = call(&entry_point, black_box(request), self);
            let ticks = self.counter.ticks().wrapping_sub(self.start);
            let slow_ticks = self.counter.slow_ticks().wrapping_sub(slow_start);
            // The answer lies in this frame, above the paint.
            let stack = stack.depth() + size_of::<A>() as u32;
            send(&mut self.uart, slow_ticks);
            self.reply(ticks, stack, black_box(answer.moves()));
        }
    }

    fn step<T>(&mut self, slice: impl FnOnce() -> T) -> T {
        let start = self.counter.ticks();
        let result = slice();
        self.costliest_step = self.costliest_step.max(self.counter.ticks().wrapping_sub(start));
        result
    }

    #[inline(never)]
    fn offer(&mut self, plan: &[Move]) -> bool {
        let is_in_time = self.counter.ticks().wrapping_sub(self.start) <= self.deadline;
        if (is_in_time || self.deadline == 0) && self.plan_len.is_none_or(|len| plan.len() < len) {
            let copied =
                self.plan.iter_mut().zip(plan).map(|(place, &mv)| place.write(black_box(mv)));
            self.plan_len = Some(copied.fold(0, |len, _| len + 1));
        }
        is_in_time
    }

    #[inline(never)]
    fn record(&mut self, index: usize, mv: grid::Move) {
        if let Some(place) = self.recorded.get_mut(index).filter(|_| index <= self.recorded_len) {
            place.write(mv);
            self.recorded_len = index + 1;
        }
    }
}

/// Not inlined, so that the search state and all of its stack lie below the caller's.
#[inline(never)]
fn call<A>(
    entry_point: &impl Fn(&Request, &mut Chip) -> A,
    request: &Request,
    chip: &mut Chip,
) -> A {
    entry_point(request, chip)
}

// None is inlined, so that they have the same size in every image.
impl Chip {
    #[inline(never)]
    fn receive(&mut self) -> Option<Request> {
        Request::read(&mut iter::repeat_with(|| self.uart.take_byte()).flatten())
    }

    #[inline(never)]
    fn reply(&mut self, ticks: u32, stack: u32, moves: Option<&[Move]>) {
        send(&mut self.uart, ticks);
        send(&mut self.uart, self.costliest_step);
        send(&mut self.uart, stack);
        // SAFETY: `offer` wrote this many.
        let plan = self
            .plan_len
            .map(|len| unsafe { slice::from_raw_parts(self.plan.as_ptr().cast(), len) });
        match moves.or(plan) {
            Some(moves) => moves.iter().for_each(|mv| send(&mut self.uart, mv.to_byte().into())),
            None => self.uart.send(b'-'),
        }
        for mv in self.recorded.iter().take(self.recorded_len) {
            // SAFETY: `record` wrote this many.
            send(&mut self.uart, unsafe { mv.assume_init() }.to_bits().into());
        }
        self.uart.send(b'\n');
    }
}

#[inline(never)]
fn send(uart: &mut Uart, number: u32) {
    chip::send_hex(number, |byte| uart.send(byte));
}
