#include "core/import/process/shared_memory.h"

#include <sys/mman.h>
#include <sys/shm.h>

#include <system_error>

#include "core/base/error.h"

namespace hullwalk {

SharedMemory::SharedMemory(std::size_t bytes) : name_{shmget(IPC_PRIVATE, bytes, 0600)} {
    attach(false);
}

SharedMemory::SharedMemory(Name name) : name_(name) {
    attach(true);
}

SharedMemory::~SharedMemory() {
    shmdt(bytes_.data());
}

void SharedMemory::attach(bool writes) {
    shmid_ds state{};
    void* start = name_.id >= 0 && shmctl(name_.id, IPC_STAT, &state) == 0
                      ? shmat(name_.id, nullptr, writes ? 0 : SHM_RDONLY)
                      : MAP_FAILED;
    const int problem = errno;
    // Linux lets others attach a segment that is marked for removal.
    if (!writes)
        shmctl(name_.id, IPC_RMID, nullptr);
    if (start == MAP_FAILED)
        throw Error("there is no shared memory to pass it through (" + std::generic_category().message(problem) +
                    "); raise the system's kernel.shmmax");
    bytes_ = {static_cast<std::byte*>(start), state.shm_segsz};
    madvise(start, bytes_.size(), writes ? MADV_POPULATE_WRITE : MADV_POPULATE_READ);  // quicker than a fault a page
}

}  // namespace hullwalk
