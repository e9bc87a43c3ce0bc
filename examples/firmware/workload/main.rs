//! Answers requests on the host, a line of move bytes for each, so that `measure` can compare a
//! chip's moves. Without the name of an entry point, it lists them all with their promises.

use std::{env, io};

use rubik_square::{Move, grid};
use workload::{Answer, ENTRY_POINTS, Meter, Request};

struct Host {
    offered: Option<Vec<Move>>,
    recorded: Vec<grid::Move>,
}

impl Meter for Host {
    fn serve<A: Answer>(&mut self, entry_point: impl Fn(&Request, &mut Host) -> A) {
        for line in io::stdin().lines() {
            let request = line.ok().and_then(|line| Request::read(&mut line.bytes()));
            let answer = entry_point(&request.expect("a request"), self);
            match answer.moves().or(self.offered.take().as_deref()) {
                Some(moves) => moves.iter().for_each(|mv| print!("{:x} ", mv.to_byte())),
                None => print!("-"),
            }
            self.recorded.drain(..).for_each(|mv| print!("{:x} ", mv.to_bits()));
            println!();
        }
    }

    fn step<T>(&mut self, slice: impl FnOnce() -> T) -> T {
        slice()
    }

    fn offer(&mut self, plan: &[Move]) -> bool {
        self.offered = Some(plan.to_vec());
        false
    }

    fn record(&mut self, index: usize, mv: grid::Move) {
        self.recorded.truncate(index);
        self.recorded.push(mv);
    }
}

fn main() {
    match env::args().nth(1) {
        Some(name) => {
            workload::serve_named(&name, &mut Host { offered: None, recorded: Vec::new() })
        }
        None => ENTRY_POINTS.iter().for_each(|(name, promise)| println!("{name} {promise:?}")),
    }
}
