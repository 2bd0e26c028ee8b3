/* The cost model of `--offload auto`: which side finishes a loop sooner, given where its data is.

   One loop's gain seldom pays for moving the data, though the loops that follow it may. So a loop tries the
   device once all that the host has lost since its first run reaches the price of moving. The trip has
   an account of all gains and transfers until the next one starts, and the loop that started it decides by
   that account from then on. The host's speed on each loop is measured, and so is that of the bus.
   Where the device's lead is no larger than the doubt about the host's speed, the host gets a turn. Each side has two
   runs in a row, as its first pays for fresh pages, pinning, compiling, and caches that the other side has used. */
#ifdef _OPENMP
#include <omp.h>
#endif

#include "fv_device_state.h"

/* Rough figures for a server's core and a discrete GPU, in seconds, bytes and additions. */
#define TRANSFER_LATENCY 15e-6
#define SMALL_TRANSFER_RATE 8e9
#define USUAL_TRANSFER_RATE 20e9
#define LAUNCH_LATENCY 8e-6
#define FIRST_LAUNCH 1e-3
#define THREAD_RATE 8e9
#define THREAD_BANDWIDTH 8e9
#define WORKER_RATE 1.5e8
#define WORKERS_PER_UNIT 768
#define UNIT_BANDWIDTH 15e9
/* Less work than this stays on one thread. */
#define THREADED_WORK 1e5
/* An access counts as two additions, and moves at most a double. */
#define BYTES_PER_WORK 4
/* How much longer a loop waits to try the device again after a trip that lost. */
#define WARINESS 64
/* The host may take this little of the estimate, or of its first run, which also pays for fresh pages and threads. */
#define LEAST_OF_ESTIMATE 0.25
#define LEAST_OF_FIRST_RUN 0.4
#define RUNS_IN_A_TURN 2
/* The bus is timed on this much, before the first loop that could move half as much. */
#define PROBE_BYTES ((size_t)32 << 20)
/* One slow run says less about the next than a fast one does. */
#define MOST_SLOWDOWN 1.25

static double transfer_seconds(const fv_cost_model *model, double bytes)
{
    double best = model->has_timed_bus ? model->transfer_rate : fmax(model->transfer_rate, USUAL_TRANSFER_RATE);
    double rate = bytes < FV_LARGE_TRANSFER ? fmin(best, SMALL_TRANSFER_RATE) : best;
    return bytes > 0 ? TRANSFER_LATENCY + bytes / rate : 0;
}

static void time_bus(fv_context *ctx, fv_cost_model *model)
{
    double rate = fv_device_time_transfers(ctx, PROBE_BYTES);
    model->transfer_rate = fmax(model->transfer_rate, rate > 0 ? rate : USUAL_TRANSFER_RATE);
    model->has_timed_bus = true;
}

static double host_seconds(double points, double work, double bytes)
{
    double threads = 1;
#ifdef _OPENMP
    if (work > THREADED_WORK) threads = fmax(1, fmin(omp_get_max_threads(), points));
#else
    (void)points;
#endif
    return fmax(work / THREAD_RATE, bytes / THREAD_BANDWIDTH) / threads;
}

static double device_seconds(const fv_device_info *info, double points, double work, double bytes)
{
    double units = info->compute_units, workers = fmax(1, fmin(points, units * WORKERS_PER_UNIT));
    return fmax(work / (WORKER_RATE * workers), bytes / (UNIT_BANDWIDTH * units));
}

void fv_device_weigh(fv_context *ctx, const void *buffer)
{
    fv_loop_arrays *load = &((fv_device *)ctx->device)->cost.load;
    load->bytes[fv_place_of(buffer)] += (double)fv_bytes_of(buffer);
    load->has_gpu_array |= fv_device_is_marked(ctx, buffer);
}

static fv_loop_arrays take_load(fv_cost_model *model)
{
    fv_loop_arrays load = model->load;
    model->load = (fv_loop_arrays){{0}, false};
    model->timed = 0;
    return load;
}

bool fv_device_is_asked_for(fv_context *ctx) { return take_load(&((fv_device *)ctx->device)->cost).has_gpu_array; }

static double slowness(const fv_loop_record *site) { return site->host_runs ? site->slowness : 1; }

/* By how much the slowness may be too high. */
static double doubt(const fv_loop_record *site)
{
    if (site->host_runs == 0) return 1 - LEAST_OF_ESTIMATE;
    return site->host_runs == 1 ? site->slowness - fmin(LEAST_OF_FIRST_RUN * site->slowness, 1) : 0;
}

/* Books a cost to the trip under way. */
static void charge(fv_cost_model *model, double seconds)
{
    if (model->traveller) model->sites.items[model->traveller - 1].balance -= seconds;
}

/* Books the host's estimated time on a loop to the trip under way. It stays apart, to follow later measurements. */
static void credit(fv_cost_model *model, fv_loop_record *site, double expected)
{
    if (!model->traveller) return;
    if (site->trip && site->trip != model->traveller) {
        model->sites.items[site->trip - 1].balance += site->saved * slowness(site);
        site->saved = 0;
    }
    site->trip = model->traveller;
    site->saved += expected;
}

void fv_device_note_transfer(fv_device *device, size_t bytes, double seconds)
{
    fv_cost_model *model = &device->cost;
    if (bytes >= FV_LARGE_TRANSFER) model->transfer_rate = fmax(model->transfer_rate, (double)bytes / seconds);
    model->timed_from += seconds;
    charge(model, transfer_seconds(model, (double)bytes));
}

/* One run of a loop. */
typedef struct {
    fv_loop_record *site;
    /* The estimate of the host's time, before any measurement, and of the device's. */
    double expected, on_device;
} run;

static double gain_of(run self) { return self.expected * slowness(self.site) - self.on_device; }

/* The host has the first turn, since a loop may run only once, and the device's first run costs far more than its next. */
static bool is_hosts_turn(const fv_loop_record *site)
{
    return site->host_runs < RUNS_IN_A_TURN && site->device_runs % RUNS_IN_A_TURN == 0;
}

/* Whether a loop whose data is on the host should take it to the device. `price` is that of sending it. */
static bool starts_trip(fv_cost_model *model, run self, double price, double fresh)
{
    fv_loop_record *site = self.site, *first = model->sites.items, *end = first + model->sites.count;
    const size_t trip = (size_t)(site - first) + 1;
    double gain = gain_of(self), unsure = self.expected * doubt(site);
    double sequel = site->has_travelled ? site->balance : -FIRST_LAUNCH - transfer_seconds(model, fresh);
    for (const fv_loop_record *other = first; site->has_travelled && other < end; other++) {
        if (other->trip != trip) continue;
        sequel += other->saved * slowness(other);
        unsure += other->saved * doubt(other);
    }
    double regret = gain > 0 ? (model->lost_on_host - site->lost_before) / (site->has_travelled ? WARINESS : 1) : 0;
    double lead = gain - price + sequel;
    if (lead + regret <= 0 || (lead < unsure && is_hosts_turn(site))) {
        model->lost_on_host += fmax(gain, 0);
        return false;
    }
    for (fv_loop_record *other = first; other < end; other++)
        if (other->trip == trip) other->saved = 0;
    /* The transfer is about to be booked, but is no part of what follows. */
    site->balance = price;
    site->has_travelled = true;
    model->traveller = trip;
    site->lost_before = model->lost_on_host;
    return true;
}

/* Whether a loop whose data is on the device should run there. `pull` is what that saves in transfers. */
static bool stays(fv_cost_model *model, run self, double pull)
{
    bool on_device = gain_of(self) + pull - model->lost_on_device > 0;
    model->lost_on_device = on_device ? fmax(0, model->lost_on_device - gain_of(self)) : 0;
    if (!on_device) return false;
    credit(model, self.site, self.expected);
    charge(model, self.on_device);
    return true;
}

bool fv_device_pays(fv_context *ctx, ptrdiff_t number, double threads, double workers, double work)
{
    fv_device *device = ctx->device;
    fv_cost_model *model = &device->cost;
    const fv_loop_arrays load = take_load(model);
    if (load.has_gpu_array) return true;
    double there = load.bytes[FV_ON_DEVICE] + load.bytes[FV_ON_BOTH], here = load.bytes[FV_ON_HOST];
    double fresh = load.bytes[FV_ALL_ZERO] + load.bytes[FV_UNDEFINED];
    if (work < LAUNCH_LATENCY * THREAD_RATE / 4 && load.bytes[FV_ON_DEVICE] == 0) return false;
    for (; model->sites.count <= (size_t)number; model->sites.count++)
        if (!FV_LIST_GROW(model->sites)) return false;
    fv_loop_record *site = &model->sites.items[number];

    double bytes = fmin(there + here + fresh, work * BYTES_PER_WORK), expected = host_seconds(threads, work, bytes);
    double on_device = device->info.is_gpu ? device_seconds(&device->info, workers, work, bytes) : expected * slowness(site);
    const run self = {site, expected, on_device + LAUNCH_LATENCY};
    const bool has_bus = device->info.is_gpu && !device->works_in_place;
    if (has_bus && !model->has_timed_bus && here + fresh >= PROBE_BYTES / 2 && gain_of(self) > 0) time_bus(ctx, model);
    /* What the host makes from the device's arrays is likely to be sent back. */
    double price = transfer_seconds(model, here), pull = 2 * transfer_seconds(model, load.bytes[FV_ON_DEVICE]);
    if (!site->host_runs && !site->has_travelled) site->lost_before = model->lost_on_host;
    if (2 * there > here ? stays(model, self, pull - price) : starts_trip(model, self, price - pull, fresh)) {
        site->device_runs += site->device_runs < RUNS_IN_A_TURN;
        return true;
    }
    model->timed = (size_t)number + 1;
    model->expected = expected;
    model->timed_from = fv_device_clock();
    return false;
}

void fv_device_time_host(fv_context *ctx)
{
    fv_device *device = ctx->device;
    fv_cost_model *model = &device->cost;
    if (!model->timed || model->expected <= 0) return;
    fv_loop_record *site = &model->sites.items[model->timed - 1];
    double seconds = fmax(fv_device_clock() - model->timed_from, 0), measured = seconds / model->expected;
    site->slowness = site->slowness > 0 ? fmin(MOST_SLOWDOWN * site->slowness, measured) : measured;
    site->host_runs += site->host_runs < RUNS_IN_A_TURN;
    model->timed = 0;
    fv_device_record(device, (fv_event){FV_EVENT_HOST, "kept on the host", model->timed_from, seconds, 0});
}
