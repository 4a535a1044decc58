#include "editor/gtk/widgets/job.h"

struct HkJob {
    const HkJobSteps *steps;
    void *owner;
    GThread *thread;
    void *task;
    bool again;
};

HkJob *hk_job_new(const HkJobSteps *steps, void *owner)
{
    HkJob *job = g_new0(HkJob, 1);
    job->steps = steps;
    job->owner = owner;
    return job;
}

void hk_job_free(HkJob *job)
{
    hk_job_cancel(job);
    g_free(job);
}

static gboolean deliver(void *data)
{
    HkJob *job = data;
    g_thread_join(g_steal_pointer(&job->thread));
    void *task = g_steal_pointer(&job->task);
    job->steps->finish(job->owner, task);
    job->steps->free(task);
    if (job->again)
        hk_job_request(job);
    return G_SOURCE_REMOVE;
}

static void *run(void *data)
{
    HkJob *job = data;
    job->steps->work(job->task);
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, job, NULL);
    return NULL;
}

void hk_job_request(HkJob *job)
{
    job->again = job->thread != NULL;
    if (job->again)
        return;
    job->task = job->steps->prepare(job->owner);
    job->thread = g_thread_new("hitkit-job", run, job);
}

void hk_job_cancel(HkJob *job)
{
    job->again = false;
    if (!job->thread)
        return;
    g_thread_join(g_steal_pointer(&job->thread));
    g_idle_remove_by_data(job);
    job->steps->free(g_steal_pointer(&job->task));
}

bool hk_job_is_stale(const HkJob *job)
{
    return job->again;
}
