#include "grounds.h"
#include "base/maths.h"
#include "hydrology/land.h"
#include "terrain/statistics.h"

#include <inttypes.h>

static Heightmap land(uint64_t seed, int width, int height, ParallelFor *parallel)
{
    Heightmap map;
    Error error;
    const NoiseRecipe recipe = {seed, (NoiseStyle)(seed % STYLE_COUNT), width, height};
    assert_true(land_generate(&map, &recipe, parallel, NULL, &error));
    return map;
}
TEST(x)
{
 for (int st=0;st<5;st++){ double mx=0,sum=0,ls=1; int edge=0;
  for(int i=0;i<200;i++){Heightmap m=land(st+5*i,320,320,NULL); double h=hollow_share(&m,0); mx=fmax(mx,h); sum+=h; int n=0,e=0; for(int k=0;k<320*320;k++){n+=m.samples[k]>0; if(k<320||k>=319*320||k%320==0||k%320==319) e+=m.samples[k]>0;} edge+=e>0; ls=fmin(ls,n/102400.); heightmap_free(&m);}
  fprintf(stderr,"style %d mean %.4f max %.4f least land %.2f edge %d\n",st,sum/200,mx,ls,edge);}
}
RUN_TESTS(T(x))
